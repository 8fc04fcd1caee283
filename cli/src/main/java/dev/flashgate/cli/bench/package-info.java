/** The benchmark: wrk against plain Nginx and then against a scratch stack, in one run. */
@NullMarked
package dev.flashgate.cli.bench;

import org.jspecify.annotations.NullMarked;
