package dev.flashgate.loadtest.drill;

import dev.flashgate.base.Json;
import dev.flashgate.stack.Stack;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import tools.jackson.databind.node.ObjectNode;

/** What a crowd is doing when the fault comes. */
public enum Work {
    SALE(
            2500,
            "SELECT CONCAT(order_id, ' ', user_id) FROM orders JOIN sales USING (sale_no) WHERE id = ? AND state = 'held'"),
    DRAW(40, SALE.storedWins),
    GRABS(
            300,
            "SELECT CONCAT(order_id, ' ', courier_id) FROM deliveries JOIN sales USING (sale_no) WHERE id = ? AND state = 'taken'");

    static final int PRICE = 100;

    final int stock;
    private final String storedWins;

    Work(int stock, String storedWins) {
        this.stock = stock;
        this.storedWins = storedWins;
    }

    ObjectNode saleFields() {
        return Json.MAPPER
                .createObjectNode()
                .put("id", "drill-" + UUID.randomUUID())
                .put("title", "Drill")
                .put("price", this == GRABS ? 0 : PRICE)
                .put("currency", "USD")
                .put("stock", stock)
                .put("holdSeconds", 86_400)
                .put("mode", this == DRAW ? "draw" : "first_come")
                .put("delivery", this == GRABS ? "courier" : "none")
                .put("startsAt", Instant.now().toString())
                .put("endsAt", Instant.now().plus(Duration.ofDays(1)).toString());
    }

    /** Who has what, by MySQL's master. */
    List<Crowd.Win> stored(Stack stack, String saleId) {
        return stack.mysql().run(storedWins, saleId).stream()
                .map(row -> row.split(" ", 2))
                .map(row -> new Crowd.Win(row[1], row[0]))
                .toList();
    }
}
