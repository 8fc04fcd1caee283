package dev.flashgate.ledger;

import com.fasterxml.jackson.annotation.JsonFormat;
import java.util.List;
import java.util.Map;

/** One thing that happened to a batch of orders. */
public record Change(Kind kind, Payload payload) {
    /** Redis scripts pass two values per line to one command, and Lua allows 8,000. It also bounds a change's units. */
    public static final int MAX_SIZE = 3500;

    /** The lists run in parallel, with a line for each order or buyer. Each is empty where it does not apply. */
    public record Payload(
            @JsonFormat(shape = JsonFormat.Shape.STRING) List<Long> orders,
            List<String> buyers,
            List<Map<String, Object>> details) {
        /** Its lines, by which events and cursors count. */
        int size() {
            return Math.max(orders.size(), buyers.size());
        }

        /** The units of its orders, by which stock counts. */
        int units() {
            return orders.size();
        }
    }

    public Change {
        if (Math.max(payload.size(), payload.units()) > MAX_SIZE) {
            throw new IllegalArgumentException(
                    "a change of " + payload.size() + " lines and " + payload.units() + " units is too large");
        }
    }

    public static Change of(Kind kind, List<Long> orders, List<String> buyers, List<Map<String, Object>> details) {
        return new Change(kind, new Payload(orders, buyers, details));
    }

    public static Change of(Kind kind, List<Long> orders) {
        return of(kind, orders, List.of(), List.of());
    }
}
