package dev.flashgate.order;

/** How a live order ends. */
enum Ending {
    EXPIRED(State.EXPIRED),
    GIVEN_BACK(State.CANCELLED),
    TAKEN_BACK(State.CANCELLED),
    REFUNDED(State.REFUNDED),
    /** Refunded, with units that do not go back on sale. */
    WRITTEN_OFF(State.REFUNDED);

    final State state;

    Ending(State state) {
        this.state = state;
    }

    /** Whether it counts against the sale's {@code maxHolds}. */
    boolean spendsAHold() {
        return this == EXPIRED || this == GIVEN_BACK;
    }
}
