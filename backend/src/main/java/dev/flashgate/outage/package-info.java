/** Notices the times in which no payment could be taken, and keeps them from counting against a hold. */
@NullMarked
package dev.flashgate.outage;

import org.jspecify.annotations.NullMarked;
