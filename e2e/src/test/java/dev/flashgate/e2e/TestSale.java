package dev.flashgate.e2e;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.awaitility.core.ThrowingRunnable;
import tools.jackson.databind.JsonNode;

/** One test's sale. */
record TestSale(Site site, String id) {
    static final long PRICE = 1999;

    Reply click(String buyer) {
        return click(buyer, "");
    }

    Reply click(String buyer, String query) {
        return site.buyers("POST", "/api/sales/" + id + "/orders" + query, site.token(buyer));
    }

    Reply buy(String buyer) {
        return buy(buyer, "");
    }

    Reply buy(String buyer, String query) {
        return Site.decided(() -> click(buyer, query));
    }

    /** Returns the order's id. On a healthy stack the first click wins, and nothing goes the slow way through the stream. */
    String win(String buyer) {
        return win(buyer, "");
    }

    String win(String buyer, String query) {
        return click(buyer, query).expect(201).get("orderId");
    }

    /** The order that the buyer has already. */
    String orderOf(String buyer) {
        return buy(buyer).expect(200).get("orderId");
    }

    /** For a stack with a fault, or a unit that is on its way back. A win after "pending" is told as 200. */
    String winAtLast(String buyer) {
        Reply reply = buy(buyer);
        assertThat(reply.status()).as(reply.text()).isIn(200, 201);
        return reply.get("orderId");
    }

    Reply newestOrder(String buyer) {
        return Site.decided(() -> site.buyers("GET", "/api/sales/" + id + "/orders/mine", site.token(buyer)));
    }

    Reply enter(String buyer) {
        return enter(buyer, "");
    }

    Reply enter(String buyer, String query) {
        return Site.decided(() -> site.buyers("POST", "/api/sales/" + id + "/entries" + query, site.token(buyer)));
    }

    Reply standing(String buyer) {
        return Site.decided(() -> site.buyers("GET", "/api/sales/" + id + "/entries/mine", site.token(buyer)));
    }

    /** For an hour, however short the sale's holds are. */
    void keepHolds() {
        post("/extend-holds", Map.of("until", Instant.now().plusSeconds(3600).toString()))
                .expect(200);
    }

    /** Starts a sale that was made for later. */
    void openNow() {
        edit(Map.of("startsAt", Instant.now().toString())).expect(200);
    }

    /** Waits until the buyer's standing is this, such as "lost left". */
    Reply awaitStanding(String buyer, String stateAndReason) {
        Site.eventually(() -> {
            Reply standing = standing(buyer);
            assertThat((standing.get("state") + " " + standing.get("reason")).strip())
                    .as(buyer)
                    .isEqualTo(stateAndReason);
        });
        return standing(buyer);
    }

    /** As if their time had run out. */
    void endOpenTurns() {
        site.sql("UPDATE turns JOIN sales USING (sale_no) SET ends_at_clock = 0 WHERE id = ?", id);
    }

    void closeEntries() {
        edit(Map.of("endsAt", Instant.now().toString())).expect(200);
    }

    String status() {
        return site.buyers("GET", "/api/sales/" + id, null).get("status");
    }

    Reply get(String subpath) {
        return Site.decided(() -> site.admin("GET", "/admin/sales/" + id + subpath, null));
    }

    Reply post(String subpath, Object body) {
        return Site.decided(() -> site.admin("POST", "/admin/sales/" + id + subpath, body));
    }

    Reply edit(Object fields) {
        return site.admin("PATCH", "/admin/sales/" + id, fields);
    }

    Reply changeStock(int delta, String key) {
        return changeStock(Map.of("delta", delta), key);
    }

    Reply changeStock(Map<String, Object> change, String key) {
        return Site.decided(() -> site.admin("POST", "/admin/sales/" + id + "/stock", change, "Idempotency-Key", key));
    }

    /** As "stock free held confirmed". */
    String counts() {
        return Stream.of("stock", "free", "held", "confirmed").map(get("")::get).collect(joining(" "));
    }

    /** The same for each item, after its id. */
    List<String> countsByItem() {
        return get("").json()
                .path("items")
                .valueStream()
                .map(item -> Stream.of("id", "stock", "free", "held", "confirmed")
                        .map(name -> item.path(name).asString())
                        .collect(joining(" ")))
                .toList();
    }

    /** The live orders in MySQL, as "buyer=orderId". */
    List<String> liveRows() {
        return site.sql(
                "SELECT CONCAT(user_id, '=', order_id) FROM orders JOIN sales USING (sale_no) WHERE id = ? AND state IN ('held', 'confirmed')",
                id);
    }

    String key(String name) {
        return "fg:{" + id + "}:" + name;
    }

    List<JsonNode> events() {
        var events = new ArrayList<JsonNode>();
        JsonNode page = get("/events?limit=7").json();
        while (!page.path("events").isEmpty()) {
            page.path("events").forEach(events::add);
            page = get("/events?limit=7&after=" + page.path("next").asString()).json();
        }
        return events;
    }

    /** Runs the steps while no claim can get past Redis, because the sale's row is locked. */
    void withClaimsBlocked(ThrowingRunnable steps) throws Throwable {
        try (Connection blocker = site.stack.mysql().connect();
                var statement = blocker.createStatement()) {
            blocker.setAutoCommit(false);
            statement.execute("SELECT * FROM sales WHERE id = '" + id + "' FOR UPDATE");
            steps.run();
        }
    }

    void assertSound() {
        Site.eventually(() -> {
            Reply audit = get("/audit");
            assertThat(audit.get("ok")).as(audit.text()).isEqualTo("true");
        });
    }
}
