package dev.flashgate.webhook;

import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.ledger.Committed;
import dev.flashgate.ledger.Entry;
import dev.flashgate.ledger.Kind;
import dev.flashgate.ledger.SaleRef;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RushTest {
    @Test
    void aRushIsOneSalesOwn() {
        var rush = new Rush();
        var crowded = new SaleRef(1, "crowded");
        var calm = new SaleRef(2, "calm");
        rush.onCommit(new Committed(calm, List.of(new Entry(1, Kind.HELD, Instant.EPOCH, 1, ""))));
        rush.onCommit(new Committed(crowded, List.of(new Entry(1, Kind.HELD, Instant.EPOCH, 200, ""))));
        assertThat(Stream.of(crowded, calm).map(rush::isOn)).containsExactly(true, false);
    }
}
