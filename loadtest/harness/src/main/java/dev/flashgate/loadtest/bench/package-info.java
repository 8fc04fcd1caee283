/** The benchmark: wrk against plain Nginx and then against a scratch stack, in one run. */
@NullMarked
package dev.flashgate.loadtest.bench;

import org.jspecify.annotations.NullMarked;
