package dev.flashgate.ledger;

import com.fasterxml.jackson.annotation.JsonFormat;
import java.util.List;
import java.util.Map;

/** One thing that happened to a batch of orders. */
public record Change(Kind kind, Payload payload) {
    /** Redis scripts pass two values per order to one command, and Lua allows 8,000. */
    public static final int MAX_ORDERS = 3500;

    /** The lists run in parallel; each is empty where it does not apply. */
    public record Payload(
            @JsonFormat(shape = JsonFormat.Shape.STRING) List<Long> orders,
            List<String> buyers,
            List<Map<String, Object>> details) {
        int size() {
            return Math.max(orders.size(), buyers.size());
        }
    }

    public Change {
        if (payload.size() > MAX_ORDERS) {
            throw new IllegalArgumentException("a change of " + payload.size() + " items is too large");
        }
    }

    public static Change of(Kind kind, List<Long> orders, List<String> buyers, List<Map<String, Object>> details) {
        return new Change(kind, new Payload(orders, buyers, details));
    }

    public static Change of(Kind kind, List<Long> orders) {
        return of(kind, orders, List.of(), List.of());
    }
}
