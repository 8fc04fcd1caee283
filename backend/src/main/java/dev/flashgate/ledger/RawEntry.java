package dev.flashgate.ledger;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.flashgate.platform.Json;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An entry as it is stored. Its kind may be one that only a later release knows. */
public record RawEntry(long seq, String kind, String payload) {
    /** Only this part is read, since every win passes here. */
    @JsonIgnoreProperties(ignoreUnknown = true)
    private record Baskets(@Nullable List<Basket> baskets) {}

    /** The items whose units it is about. */
    public Set<Integer> items() {
        List<Basket> baskets =
                payload.contains("\"baskets\":") ? Json.MAPPER.readValue(payload, Baskets.class).baskets : null;
        return baskets == null
                ? Set.of()
                : Basket.rowsOf(baskets).stream().map(Basket.Row::item).collect(toSet());
    }
}
