/** Confirmed orders as jobs that couriers grab, and the board that shows them. */
@NullMarked
package dev.flashgate.delivery;

import org.jspecify.annotations.NullMarked;
