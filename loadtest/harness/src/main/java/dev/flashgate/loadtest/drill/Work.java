package dev.flashgate.loadtest.drill;

import static java.util.stream.Collectors.joining;

import dev.flashgate.base.Json;
import dev.flashgate.stack.Stack;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.UUID;
import tools.jackson.databind.node.ObjectNode;

/** What a crowd is doing when the fault comes. */
public enum Work {
    SALE(
            2500,
            "SELECT CONCAT(order_id, ' ', user_id) FROM orders JOIN sales USING (sale_no) WHERE id = ? AND state = 'held'"),
    /** Orders of one to four units over four items. */
    BASKETS(6000, SALE.storedWins),
    DRAW(40, SALE.storedWins),
    LINE(120, SALE.storedWins),
    GRABS(
            300,
            "SELECT CONCAT(order_id, ' ', courier_id) FROM deliveries JOIN sales USING (sale_no) WHERE id = ? AND state = 'taken'");

    static final int PRICE = 100;
    static final int ITEMS = 4;
    private static final int MAX_PER_BUYER = 4;

    /** Read from the rows themselves, and not from any count. */
    private static final String HELD_UNITS = """
        SELECT CONCAT(item_no, ' ', user_id) FROM orders JOIN sales USING (sale_no) WHERE id = ? AND state = 'held'
        UNION ALL SELECT CONCAT(unit.item_no, ' ', o.user_id) FROM order_parts p JOIN sales USING (sale_no)
          JOIN orders o ON o.order_id = p.order_id JOIN orders unit ON unit.order_id = p.part_id
        WHERE id = ? AND o.state = 'held'""";

    record Unit(String person, int item) {}

    final int stock;
    private final String storedWins;

    Work(int stock, String storedWins) {
        this.stock = stock;
        this.storedWins = storedWins;
    }

    ObjectNode saleFields(int units) {
        ObjectNode sale = Json.MAPPER
                .createObjectNode()
                .put("id", "drill-" + UUID.randomUUID())
                .put("title", "Drill")
                .put("price", this == GRABS ? 0 : PRICE)
                .put("currency", "USD")
                .put("holdSeconds", 86_400)
                .put(
                        "mode",
                        switch (this) {
                            case DRAW -> "draw";
                            case LINE -> "queue";
                            default -> "first_come";
                        })
                .put("delivery", this == GRABS ? "courier" : "none")
                .put("startsAt", Instant.now().toString())
                .put("endsAt", Instant.now().plus(Duration.ofDays(1)).toString());
        if (this != BASKETS) {
            return sale.put("stock", units);
        }
        for (int item = 1; item <= ITEMS; item++) {
            sale.withArrayProperty("items")
                    .addObject()
                    .put("id", "" + item)
                    .put("title", "Size")
                    .put("stock", units / ITEMS);
        }
        return sale.put("maxPerBuyer", MAX_PER_BUYER);
    }

    int stockOfAnItem() {
        return this == BASKETS ? stock / ITEMS : stock;
    }

    /** An item's number for each unit that this person asks for, rising. */
    List<Integer> wishOf(String person) {
        var random = new SplittableRandom(person.hashCode());
        return this == BASKETS
                ? random.ints(1 + random.nextInt(MAX_PER_BUYER), 1, ITEMS + 1)
                        .sorted()
                        .boxed()
                        .toList()
                : List.of(0);
    }

    String queryOf(String person) {
        return this == BASKETS ? wishOf(person).stream().map(String::valueOf).collect(joining(",", "?items=", "")) : "";
    }

    List<Unit> units(Stack stack, String saleId) {
        if (this != BASKETS) {
            return stored(stack, saleId).stream()
                    .map(win -> new Unit(win.buyer(), 0))
                    .toList();
        }
        return stack.mysql().run(HELD_UNITS, saleId, saleId).stream()
                .map(row -> row.split(" ", 2))
                .map(row -> new Unit(row[1], Integer.parseInt(row[0])))
                .toList();
    }

    static Set<String> entrants(Stack stack, String saleId) {
        return Set.copyOf(
                stack.mysql().run("SELECT user_id FROM entries JOIN sales USING (sale_no) WHERE id = ?", saleId));
    }

    /** Who has what, by MySQL's master. */
    List<Crowd.Win> stored(Stack stack, String saleId) {
        return stack.mysql().run(storedWins, saleId).stream()
                .map(row -> row.split(" ", 2))
                .map(row -> new Crowd.Win(row[1], row[0]))
                .toList();
    }
}
