package dev.flashgate.id;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.random.RandomGenerator;
import org.springframework.stereotype.Component;

/** Order ids: a zero sign bit, 31 bits of seconds since 2022, and 32 bits from a per-day counter. */
@Component
public class OrderIds {
    private static final Instant EPOCH = Instant.parse("2022-01-01T00:00:00Z");
    static final int MAX_GAP = 16;

    private final Counters counters;

    OrderIds(Counters counters) {
        this.counters = counters;
    }

    /** New ids, rising with random gaps, and above every id given before. */
    public List<Long> next(int count) {
        Instant now = Instant.now();
        long span = (long) count * MAX_GAP;
        long sequence =
                counters.advance("fg:order-id:" + LocalDate.ofInstant(now, ZoneOffset.UTC), span, Duration.ofDays(2));
        return spread(
                counters.claimBlock("order-id", compose(now, sequence), span), count, ThreadLocalRandom.current());
    }

    static long compose(Instant time, long sequence) {
        return (ChronoUnit.SECONDS.between(EPOCH, time) << 32) | (sequence & 0xFFFF_FFFFL);
    }

    static List<Long> spread(long first, int count, RandomGenerator random) {
        var ids = new ArrayList<Long>(count);
        for (long id = first - 1; ids.size() < count; ids.add(id)) {
            id += random.nextInt(2, MAX_GAP + 1);
        }
        return ids;
    }
}
