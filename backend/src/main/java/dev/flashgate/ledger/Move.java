package dev.flashgate.ledger;

/** How far a change moves the counts of units. */
record Move(int free, int held, int confirmed) {
    static final Move NONE = new Move(0, 0, 0);

    Move plus(Move other) {
        return new Move(free + other.free, held + other.held, confirmed + other.confirmed);
    }
}
