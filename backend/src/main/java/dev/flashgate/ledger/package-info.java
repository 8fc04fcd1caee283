/** Each sale's ledger: every change to its units, written per batch in the transaction that makes the change, and numbered without gaps in commit order. It is the outbox for webhooks, the queue of holds to expire, and the log from which Redis is kept and rebuilt. */
@NullMarked
package dev.flashgate.ledger;

import org.jspecify.annotations.NullMarked;
