/** Tells the shop what happened to its orders: by signed webhooks and by a feed, both read from the ledger. */
@NullMarked
package dev.flashgate.webhook;

import org.jspecify.annotations.NullMarked;
