package dev.flashgate.ledger;

import dev.flashgate.platform.Json;
import java.util.Set;

/** An entry as it is stored. Its kind may be one that only a later release knows. */
public record RawEntry(long seq, String kind, String payload) {
    /** The named items whose units it is about. */
    public Set<Integer> items() {
        return payload.contains("\"baskets\":")
                ? Json.MAPPER
                        .readValue(payload, Change.Payload.class)
                        .unitsByItem()
                        .keySet()
                : Set.of();
    }
}
