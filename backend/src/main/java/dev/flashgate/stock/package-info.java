/** A sale's units: the free order rows that are made ahead of time, added, withdrawn, and made anew when a unit comes back. */
@NullMarked
package dev.flashgate.stock;

import org.jspecify.annotations.NullMarked;
