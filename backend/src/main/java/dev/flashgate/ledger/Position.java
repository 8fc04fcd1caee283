package dev.flashgate.ledger;

/** A place in a ledger: an entry, and an item within it. */
public record Position(long seq, int item) {
    public static final Position START = new Position(1, 0);
}
