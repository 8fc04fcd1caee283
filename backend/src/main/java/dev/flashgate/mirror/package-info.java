/** Each live sale's copy in Redis: its state, free ids and winners. The copy changes only by applying the ledger in order, so warming it, keeping it current and rebuilding it after a loss are one mechanism. */
@NullMarked
package dev.flashgate.mirror;

import org.jspecify.annotations.NullMarked;
