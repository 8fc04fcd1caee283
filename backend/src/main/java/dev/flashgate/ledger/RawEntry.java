package dev.flashgate.ledger;

/** An entry as it is stored. Its kind may be one that only a later release knows. */
public record RawEntry(long seq, String kind, String payload) {}
