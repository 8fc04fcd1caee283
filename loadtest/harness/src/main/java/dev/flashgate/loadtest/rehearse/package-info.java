/** Rehearsals: a throwaway sale, Gatling in a JVM of its own, and the verdict. The simulations are in loadtest/gatling. */
@NullMarked
package dev.flashgate.loadtest.rehearse;

import org.jspecify.annotations.NullMarked;
