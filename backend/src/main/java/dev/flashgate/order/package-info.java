/** An order's life after the claim: reading it, cancelling, expiry and refunds. */
@NullMarked
package dev.flashgate.order;

import org.jspecify.annotations.NullMarked;
