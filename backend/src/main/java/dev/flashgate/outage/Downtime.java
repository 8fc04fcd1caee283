package dev.flashgate.outage;

import static java.util.Objects.requireNonNullElse;

import dev.flashgate.sale.Terms;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The outages as they are known at one moment. A hold's clock stands still during each.
 *
 * @param lastBeat up to here, payments are known to have been taken or the gap to be listed
 * @param outages oldest first
 */
public record Downtime(Instant lastBeat, List<Outage> outages) {
    /**
     * When a hold's grace runs out. Later holds never fall due sooner, which expiry relies on.
     *
     * @param extendedUntil an operator's extension, whose clock runs from when it was made
     */
    public Instant dueAt(Terms terms, Instant heldAt, @Nullable Instant extendedUntil) {
        Instant ownEnd = heldAt.plusSeconds(terms.holdSeconds());
        Instant due = delayed(heldAt, ownEnd.plusSeconds(terms.graceSeconds()));
        if (extendedUntil == null || extendedUntil.equals(ownEnd)) {
            return due;
        }
        Instant extended = delayed(
                requireNonNullElse(terms.holdsExtendedAt(), heldAt), extendedUntil.plusSeconds(terms.graceSeconds()));
        return extended.isAfter(due) ? extended : due;
    }

    private Instant delayed(Instant start, Instant end) {
        Instant due = end;
        if (outages.isEmpty() || !outages.getLast().endedAt().isAfter(start)) {
            return due;
        }
        for (Outage outage : outages) {
            if (outage.endedAt().isAfter(start) && !outage.beganAt().isAfter(due)) {
                Instant from = outage.beganAt().isAfter(start) ? outage.beganAt() : start;
                due = due.plus(Duration.between(from, outage.endedAt()));
            }
        }
        return due;
    }

    /** As they were known at an earlier moment. */
    public Downtime asOf(Instant time) {
        return new Downtime(
                lastBeat,
                outages.stream()
                        .flatMap(outage -> outage.endedAt().isAfter(time)
                                ? Outage.between(outage.beganAt(), time).stream()
                                : Stream.of(outage))
                        .toList());
    }
}
