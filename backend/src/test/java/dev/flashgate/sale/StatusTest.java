package dev.flashgate.sale;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.ledger.Kind;
import dev.flashgate.mirror.ScratchCopy;
import dev.flashgate.platform.Json;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.CsvFileSource;

@ParameterizedClass
@CsvFileSource(resources = "/status-cases.csv")
record StatusTest(
        String mode, String flags, String clock, int free, int held, String status, String claims, String entries) {
    private static final Instant START = Instant.parse("2030-01-01T00:00:00Z");
    private static final Instant END = START.plusSeconds(60);

    @Test
    void inJava() {
        Terms terms = termsAt(now());
        assertThat(Json.name(Status.of(terms, free, held))).isEqualTo(status);
        assertThat(Status.refusalOfClaims(terms)).isEqualTo(Optional.ofNullable(claims));
        assertThat(Status.refusalOfEntries(terms)).isEqualTo(Optional.ofNullable(entries));
    }

    @Test
    void inLua() {
        var copy = new ScratchCopy();
        copy.append(Definition.change(
                new Sale(termsAt(START.minusSeconds(60)), Listing.BLANK),
                SampleTerms.ONE_THING,
                Rules.defaultsOf(Mode.FIRST_COME)));
        for (long id = 1; id <= free + held; id++) {
            copy.append(Kind.STOCKED, id);
            if (id <= held) {
                copy.append(Kind.HELD, id, "buyer-" + id);
            }
        }
        copy.catchUp();
        assertThat(copy.status("status", now())).isEqualTo(status);
        assertThat(copy.status("claims", now())).isEqualTo(requireNonNullElse(claims, status));
        assertThat(copy.status("entries", now()))
                .isEqualTo(requireNonNullElse(entries, mode.equals("queue") ? "open" : status));
    }

    private Instant now() {
        return Map.of("before", START.minusMillis(1), "start", START, "last", END.minusMillis(1), "end", END)
                .get(clock);
    }

    private Terms termsAt(Instant now) {
        List<String> set = List.of(requireNonNullElse(flags, "").split(" "));
        return new Terms(
                1,
                "sale",
                100,
                "USD",
                Json.MAPPER.convertValue(mode, Mode.class),
                Shipping.NONE,
                null,
                START,
                END,
                600,
                30,
                null,
                null,
                !set.contains("unprepared"),
                set.contains("paused"),
                set.contains("ended") ? Instant.EPOCH : null,
                false,
                false,
                now);
    }
}
