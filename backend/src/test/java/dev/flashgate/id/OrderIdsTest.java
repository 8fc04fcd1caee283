package dev.flashgate.id;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class OrderIdsTest {
    @Test
    void anIdHoldsItsSecondAndItsSequence() {
        assertThat(OrderIds.compose(Instant.parse("2022-01-01T00:00:03Z"), 7)).isEqualTo((3L << 32) + 7);
        assertThat(OrderIds.compose(Instant.parse("2089-12-31T00:00:00Z"), -1)).isPositive();
    }

    @Test
    void idsRiseWithGapsAndStayInsideTheirBlock() {
        var random = new Random(1);
        for (int trial = 0; trial < 500; trial++) {
            long first = random.nextLong(1, 1L << 62);
            int count = random.nextInt(1, 200);
            List<Long> ids = OrderIds.spread(first, count, random);
            assertThat(ids).hasSize(count).allMatch(id -> id >= first && id < first + (long) count * OrderIds.MAX_GAP);
            for (int i = 1; i < count; i++) {
                assertThat(ids.get(i) - ids.get(i - 1)).isGreaterThan(1);
            }
        }
    }
}
