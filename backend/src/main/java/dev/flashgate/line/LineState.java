package dev.flashgate.line;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A line's row. Places up to {@code admittedScore} have had their turn, and those up to {@code lapsedScore} have had all of it.
 *
 * @param admitted the rank that {@code admittedScore} has
 */
public record LineState(
        boolean opened,
        int shuffled,
        int late,
        int admitted,
        long admittedScore,
        long lapsedScore,
        long clockMillis,
        @Nullable Instant beatAt,
        @Nullable Instant steadySince,
        long toldOffset,
        @Nullable Instant pacedUntil) {

    /** Scores of the shuffle lie below this, and those of latecomers count up from it. Redis's doubles hold both exactly. */
    static final long FIRST_LATE_SCORE = 1L << 52;

    public int length() {
        return shuffled + late;
    }
}
