package dev.flashgate.line;

import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A buyer's latest place in a line, with the times of its turn once it has had one. */
public record Place(
        String userId,
        long score,
        State state,
        @Nullable Instant turnBeganAt,
        @Nullable Instant turnEndedAt) {
    public enum State {
        WAITING,
        /** No unit waits for this turn. */
        AWAY,
        USED,
        LEFT
    }

    /** Whether it can no longer lead to an order. */
    public boolean isSpent() {
        return state == State.USED || state == State.LEFT || turnEndedAt != null;
    }

    public boolean isLate() {
        return score >= LineState.FIRST_LATE_SCORE;
    }

    /** Empty for a place of the shuffle. */
    public Optional<Integer> lateRank(LineState line) {
        return !isLate()
                ? Optional.empty()
                : Optional.of(line.shuffled() + (int) (score - LineState.FIRST_LATE_SCORE) + 1);
    }
}
