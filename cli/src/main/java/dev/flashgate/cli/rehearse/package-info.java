/** Rehearsals: a throwaway sale, Gatling in a JVM of its own, and the verdict. The simulations are in loadtest/. */
@NullMarked
package dev.flashgate.cli.rehearse;

import org.jspecify.annotations.NullMarked;
