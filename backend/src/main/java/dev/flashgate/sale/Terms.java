package dev.flashgate.sale;

import dev.flashgate.ledger.SaleRef;
import dev.flashgate.web.Problem;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The rules a sale runs by, as they stood at {@code now} on MySQL's clock. */
public record Terms(
        int saleNo,
        String id,
        long price,
        String currency,
        Mode mode,
        Shipping delivery,
        @Nullable Integer eligibleList,
        Instant startsAt,
        Instant endsAt,
        int holdSeconds,
        int graceSeconds,
        @Nullable Instant holdsUntil,
        @Nullable Instant holdsExtendedAt,
        boolean prepared,
        boolean paused,
        @Nullable Instant endedAt,
        boolean retired,
        boolean deleted,
        Instant now) {

    public SaleRef ref() {
        return new SaleRef(saleNo, id);
    }

    Terms at(Instant time) {
        return new Terms(
                saleNo,
                id,
                price,
                currency,
                mode,
                delivery,
                eligibleList,
                startsAt,
                endsAt,
                holdSeconds,
                graceSeconds,
                holdsUntil,
                holdsExtendedAt,
                prepared,
                paused,
                endedAt,
                retired,
                deleted,
                time);
    }

    public boolean hasStarted() {
        return !now.isBefore(startsAt);
    }

    public boolean hasEnded() {
        return endedAt != null || !now.isBefore(endsAt);
    }

    /** Whether no more units will be given out. A draw goes on past its close, until an operator ends it. */
    public boolean isOver() {
        return mode == Mode.DRAW ? endedAt != null : hasEnded();
    }

    /** When the entries so far are ranked: at a queue's opening, and at a draw's close. */
    public Instant rankedAt() {
        return mode == Mode.QUEUE ? startsAt : endsAt;
    }

    public void requireNotOver() {
        if (isOver()) {
            requireNotEnded();
        }
    }

    public void requireNotEnded() {
        if (hasEnded()) {
            throw new Problem(409, "ended", "The sale " + id + " has ended.");
        }
    }
}
