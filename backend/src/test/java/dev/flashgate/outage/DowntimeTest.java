package dev.flashgate.outage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.sale.SampleTerms;
import dev.flashgate.sale.Terms;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class DowntimeTest {
    private static final Terms TERMS = SampleTerms.at(Instant.EPOCH);

    /** The model walks second by second, and counts only those in which payments were taken. */
    @Test
    void aHoldGetsItsWholeLengthInSecondsOfService() {
        var random = new Random(1);
        for (int trial = 0; trial < 200; trial++) {
            var down = new boolean[20_000];
            var outages = new ArrayList<Outage>();
            for (int second = random.nextInt(500); second < 5000; second += random.nextInt(1, 900)) {
                int length = random.nextInt(3, 1500);
                Arrays.fill(down, second, second + length, true);
                outages.add(new Outage(Instant.ofEpochSecond(second), Instant.ofEpochSecond(second + length)));
                second += length;
            }
            var downtime = new Downtime(Instant.EPOCH, outages);
            Instant earlier = Instant.EPOCH;
            for (int heldAt = 0; heldAt < 7000; heldAt += random.nextInt(1, 400)) {
                int due = heldAt;
                for (int served = 0; served < 630 || down[due]; due++) {
                    served += down[due] ? 0 : 1;
                }
                Instant dueAt = downtime.dueAt(TERMS, Instant.ofEpochSecond(heldAt), null);
                assertThat(dueAt).isEqualTo(Instant.ofEpochSecond(due)).isAfterOrEqualTo(earlier);
                earlier = dueAt;
            }
        }
    }

    @Test
    void anExtensionStandsStillToo() {
        var downtime = new Downtime(
                Instant.EPOCH, List.of(new Outage(Instant.ofEpochSecond(1000), Instant.ofEpochSecond(9000))));
        assertThat(downtime.dueAt(TERMS, Instant.EPOCH, null)).isEqualTo(Instant.ofEpochSecond(630));
        assertThat(downtime.dueAt(TERMS, Instant.EPOCH, Instant.ofEpochSecond(5000)))
                .isEqualTo(Instant.ofEpochSecond(13_030));
    }
}
