/** Payments that the shop reports. Each ends as a confirmed order or as a refund that the shop owes. */
@NullMarked
package dev.flashgate.payment;

import org.jspecify.annotations.NullMarked;
