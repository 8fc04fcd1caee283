/** Sales that are decided by lot: entries, the ranking that anyone can recompute, and the waiting list. */
@NullMarked
package dev.flashgate.draw;

import org.jspecify.annotations.NullMarked;
