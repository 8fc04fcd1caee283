/** The buy path. A batch of buyers reserves order ids in Redis, claims their rows in one MySQL transaction, and is finished from a Redis Stream by any backend if that fails. */
@NullMarked
package dev.flashgate.claim;

import org.jspecify.annotations.NullMarked;
