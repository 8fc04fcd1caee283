package dev.flashgate.draw;

import org.jspecify.annotations.Nullable;

/**
 * Where an entrant stands.
 *
 * @param place counts from the next turn, or the next unit that comes back. There is none where entries wait for different things.
 */
public record Standing(
        State state,
        String ticket,
        @Nullable Integer rank,
        @Nullable Integer place,
        @Nullable String orderId,
        @Nullable Reason reason) {
    public enum State {
        ENTERED,
        WAITING,
        ADMITTED,
        WON,
        LOST
    }

    /** Why an entry has lost, unless the sale was simply over before it won. */
    public enum Reason {
        NOT_ELIGIBLE,
        BLOCKED,
        TURN_LAPSED,
        LEFT
    }

    static Standing of(State state, String ticket, @Nullable Integer rank) {
        return new Standing(state, ticket, rank, null, null, null);
    }

    Standing lost(Reason why) {
        return new Standing(State.LOST, ticket, rank, null, null, why);
    }

    Standing won(long order) {
        return new Standing(State.WON, ticket, rank, null, Long.toString(order), null);
    }
}
