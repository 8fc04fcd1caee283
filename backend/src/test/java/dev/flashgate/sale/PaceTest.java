package dev.flashgate.sale;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PaceTest {
    private static final Instant START = Instant.parse("2030-01-01T00:00:00Z");

    @ParameterizedTest
    @ValueSource(ints = {12, 60, 1000, 100_000})
    void anyMinuteIsWithinATenthHoweverUnevenTheTicks(int perMinute) {
        var random = new Random(perMinute);
        var letThrough = new TreeMap<Instant, Integer>();
        Instant paidUntil = null;
        for (Instant now = START; now.isBefore(START.plusSeconds(200)); now = now.plusMillis(random.nextInt(1, 900))) {
            var pace = new Pace(perMinute, paidUntil, now);
            letThrough.put(now, pace.allowance());
            paidUntil = pace.after(pace.allowance());
        }

        for (Instant from : letThrough.headMap(START.plusSeconds(139)).keySet()) {
            int inAMinute = letThrough.subMap(from, from.plusSeconds(60)).values().stream()
                    .mapToInt(n -> n)
                    .sum();
            assertThat((double) inAMinute).isBetween(0.9 * perMinute, 1.1 * perMinute);
        }
    }

    @Test
    void anOutageSavesUpOneSecond() {
        assertThat(new Pace(600, START, START.plusSeconds(3600)).allowance()).isEqualTo(11);
    }

    @Test
    void aFasterPaceDoesNotWaitOutASlowerOne() {
        Instant paidUntil = new Pace(1, null, START).after(1);

        assertThat(new Pace(1, paidUntil, START.plusSeconds(5)).allowance()).isZero();
        assertThat(new Pace(600, paidUntil, START.plusSeconds(5)).allowance()).isEqualTo(1);
    }
}
