package dev.flashgate.draw;

import dev.flashgate.ledger.Wish;

/** An entry whose turn it is, or that waits for units. */
record Candidate(int rank, String buyer, Wish wish) {}
