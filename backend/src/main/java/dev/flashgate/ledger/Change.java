package dev.flashgate.ledger;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonFormat;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Gatherers;
import org.jspecify.annotations.Nullable;

/** One thing that happened to a batch of orders. */
public record Change(Kind kind, Payload payload) {
    /** Redis scripts pass two values per line to one command, and Lua allows 8,000. */
    public static final int MAX_SIZE = 3500;

    /**
     * The lists run in parallel, with a line for each order or buyer. Each is empty where it does not apply.
     *
     * @param baskets missing when every order is one unit of the unnamed item
     */
    public record Payload(
            @JsonFormat(shape = JsonFormat.Shape.STRING) List<Long> orders,
            List<String> buyers,
            List<Map<String, Object>> details,
            @Nullable List<Basket> baskets) {

        /** Its lines, by which events and cursors count. */
        int size() {
            return Math.max(orders.size(), buyers.size());
        }

        /** The units of its orders, by which stock counts. */
        int units() {
            return baskets == null
                    ? orders.size()
                    : baskets.stream().mapToInt(basket -> basket.rows().size()).sum();
        }

        /** The same for each named item. */
        Map<Integer, Integer> unitsByItem() {
            var units = new HashMap<Integer, Integer>();
            requireNonNullElse(baskets, List.<Basket>of())
                    .forEach(basket -> basket.rows().forEach(row -> units.merge(row.item(), 1, Integer::sum)));
            units.remove(Basket.UNNAMED_ITEM);
            return units;
        }

        public Basket basket(int line) {
            return baskets == null ? Basket.of(orders.get(line), Basket.UNNAMED_ITEM) : baskets.get(line);
        }
    }

    public Change {
        if (payload.size() > MAX_SIZE) {
            throw new IllegalArgumentException("a change of " + payload.size() + " lines is too large");
        }
    }

    public static Change of(Kind kind, List<Basket> orders, List<String> buyers, List<Map<String, Object>> details) {
        boolean plain = orders.stream().allMatch(Basket::saysOnlyItsId);
        return new Change(kind, new Payload(Basket.orderIds(orders), buyers, details, plain ? null : orders));
    }

    /** A line for each free row, in as many changes as that takes. */
    public static List<Change> ofRows(Kind kind, List<Basket.Row> rows) {
        return rows.stream()
                .map(row -> new Basket(List.of(row)))
                .gather(Gatherers.windowFixed(MAX_SIZE))
                .map(lines -> of(kind, lines, List.of(), List.of()))
                .toList();
    }
}
