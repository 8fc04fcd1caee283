package dev.flashgate.ledger;

/** What a ledger entry records, and how each unit of its orders moves the sale's counts. */
public enum Kind {
    DEFINED(0, 0, 0),
    STOCKED(1, 0, 0),
    WITHDRAWN(-1, 0, 0),
    HELD(-1, 1, 0),
    /** Claimed and confirmed at once, since there is nothing to pay. */
    GRANTED(-1, 0, 1),
    CONFIRMED(0, -1, 1),
    EXPIRED(0, -1, 0),
    CANCELLED(0, -1, 0),
    REFUNDED(0, 0, -1),
    REFUND_DUE(0, 0, 0),
    ENTERED(0, 0, 0),
    /** Places in a line are taken, given up, and reached by turns. */
    JOINED(0, 0, 0),
    LEFT(0, 0, 0),
    LINE_MOVED(0, 0, 0),
    /** An eligibility list is staged in parts, and then takes the old one's place. */
    LIST_BEGUN(0, 0, 0),
    LISTED(0, 0, 0),
    LIST_APPLIED(0, 0, 0),
    JOB_TAKEN(0, 0, 0),
    JOB_RELEASED(0, 0, 0),
    JOB_DELIVERED(0, 0, 0),
    JOB_WITHDRAWN(0, 0, 0);

    private final int free;
    private final int held;
    private final int confirmed;

    Kind(int free, int held, int confirmed) {
        this.free = free;
        this.held = held;
        this.confirmed = confirmed;
    }

    Move move(int units) {
        return new Move(free * units, held * units, confirmed * units);
    }
}
