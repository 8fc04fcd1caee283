package dev.flashgate.ledger;

/** A place in a ledger: an entry, and a line within it. */
public record Position(long seq, int line) {
    public static final Position START = new Position(1, 0);
}
