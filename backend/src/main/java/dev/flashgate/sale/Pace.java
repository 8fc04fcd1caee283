package dev.flashgate.sale;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How many buyers may be let through at one moment. At most a second is saved up, so no burst follows an outage.
 *
 * @param perMinute null for no limit
 * @param paidUntil the time that those let through so far have used up
 */
public record Pace(@Nullable Integer perMinute, @Nullable Instant paidUntil, Instant now) {
    private static final Duration MOST_SAVED = Duration.ofSeconds(1);

    public int allowance() {
        if (perMinute == null) {
            return Integer.MAX_VALUE;
        }
        Duration each = Duration.ofMinutes(1).dividedBy(perMinute);
        Instant start = start(each);
        return start.isAfter(now) ? 0 : 1 + (int) Duration.between(start, now).dividedBy(each);
    }

    /** The next {@code paidUntil}. */
    public @Nullable Instant after(int letThrough) {
        if (perMinute == null || letThrough == 0) {
            return paidUntil;
        }
        Duration each = Duration.ofMinutes(1).dividedBy(perMinute);
        return start(each).plus(each.multipliedBy(letThrough));
    }

    /** A wait that a slower pace left behind is dropped. */
    private Instant start(Duration each) {
        if (paidUntil == null || paidUntil.isAfter(now.plus(each).plus(MOST_SAVED))) {
            return now;
        }
        return Collections.max(List.of(paidUntil, now.minus(MOST_SAVED)));
    }
}
