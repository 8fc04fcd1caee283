package dev.flashgate.ledger;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.flashgate.platform.Json;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An entry as it is stored. Its kind may be one that only a later release knows. */
public record RawEntry(long seq, String kind, String payload) {
    @JsonIgnoreProperties(ignoreUnknown = true)
    private record Baskets(@Nullable List<Basket> baskets) {}

    /** The items whose units it is about. */
    public Set<Integer> items() {
        var items = new HashSet<Integer>();
        if (payload.contains("\"baskets\":")) {
            requireNonNullElse(Json.MAPPER.readValue(payload, Baskets.class).baskets, List.<Basket>of())
                    .forEach(basket -> basket.rows().forEach(row -> items.add(row.item())));
        }
        return items;
    }
}
