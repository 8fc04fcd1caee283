package dev.flashgate.ledger;

import dev.flashgate.platform.Json;
import java.time.Instant;

/** A stored change. The payload stays JSON, since Redis takes it as it is. */
public record Entry(long seq, Kind kind, Instant at, int size, String payload) {
    public Change.Payload parsed() {
        return Json.MAPPER.readValue(payload, Change.Payload.class);
    }

    public RawEntry raw() {
        return new RawEntry(seq, Json.name(kind), payload);
    }
}
