package dev.flashgate.webhook;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.ledger.Committed;
import dev.flashgate.ledger.Entry;
import dev.flashgate.ledger.Kind;
import dev.flashgate.ledger.SaleRef;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RushTest {
    @Test
    void aRushIsOneSalesOwn() {
        var rush = new Rush();
        var crowded = new SaleRef(1, "crowded");
        var calm = new SaleRef(2, "calm");
        rush.onCommit(new Committed(Map.of(calm, held(1))));
        rush.onCommit(new Committed(Map.of(crowded, held(200))));
        assertThat(Stream.of(crowded, calm).map(rush::isOn)).containsExactly(true, false);
    }

    @Test
    void aCrowdThatIsSpreadOverSalesIsARushInEach() {
        var rush = new Rush();
        List<SaleRef> sales = IntStream.range(0, 40)
                .mapToObj(n -> new SaleRef(n, "sale-" + n))
                .toList();
        rush.onCommit(new Committed(sales.stream().collect(toMap(sale -> sale, _ -> held(1)))));
        assertThat(sales).allMatch(rush::isOn);
    }

    private static List<Entry> held(int buyers) {
        return List.of(new Entry(1, Kind.HELD, Instant.EPOCH, buyers, ""));
    }
}
