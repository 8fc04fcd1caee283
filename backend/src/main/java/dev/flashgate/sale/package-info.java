/** A sale's definition and schedule, the operator's changes to them, and the log of those changes. */
@NullMarked
package dev.flashgate.sale;

import org.jspecify.annotations.NullMarked;
