/** The fault drill: sells under load while something breaks, and holds what buyers were told against MySQL. */
@NullMarked
package dev.flashgate.loadtest.drill;

import org.jspecify.annotations.NullMarked;
