package dev.flashgate.mirror;

import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.ledger.Basket;
import dev.flashgate.ledger.Change;
import dev.flashgate.ledger.Kind;
import dev.flashgate.ledger.RawEntry;
import dev.flashgate.sale.SampleTerms;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SaleCopyTest {
    private final ScratchCopy copy = new ScratchCopy();

    @Test
    void aKindFromALaterReleaseStopsTheCopyAndItsSale() {
        copy.append(SampleTerms.definition());
        copy.catchUp();
        assertThat(copy.status("claims", Instant.now())).isEqualTo("sold_out");

        copy.ledger.add(new RawEntry(2, "invented", "{}"));
        copy.append(Kind.STOCKED, 1);
        assertThat(new SaleCopy(ScratchCopy.REDIS).apply(copy.sale, 0, copy.ledger))
                .isOne();
        assertThat(copy.status("claims", Instant.now())).isEqualTo("behind");
    }

    @Test
    void theScriptKnowsEveryKindOfThisRelease() {
        copy.append(SampleTerms.definition());
        Map<String, Object> detail = Map.of(
                "size",
                0,
                "scores",
                List.of("1"),
                "ticketKey",
                "key",
                "admitted",
                "0",
                "admittedScore",
                "0",
                "lapsedScore",
                "0",
                "clockOffset",
                "0");
        Stream.of(Kind.values())
                .filter(kind -> kind != Kind.DEFINED && kind != Kind.ENTERED)
                .forEach(kind ->
                        copy.append(Change.of(kind, List.of(Basket.of(1, 0)), List.of("ann"), List.of(detail))));
        var draw = new ScratchCopy();
        draw.append(SampleTerms.definition());
        draw.append(Kind.ENTERED, 1, "ann");

        assertThat(copy.catchUp()).isEqualTo(Kind.values().length - 1);
        assertThat(draw.catchUp())
                .as("a draw's entrants are another kind of set than a line's")
                .isEqualTo(2);
    }
}
