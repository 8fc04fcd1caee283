package dev.flashgate.e2e;

import static dev.flashgate.e2e.Site.atOnce;
import static dev.flashgate.e2e.Site.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import redis.clients.jedis.StreamEntryID;
import redis.clients.jedis.params.RestoreParams;
import tools.jackson.databind.JsonNode;

/** Each test forces one interleaving, or one kind of damage to Redis. */
class RacesIT {
    private final Site site = Site.shared();

    private void awaitStreamEmpty(TestSale sale) {
        eventually(() -> assertThat((long) site.redis(redis -> redis.xlen(sale.key("claims"))))
                .isZero());
    }

    private void addStreamEntry(TestSale sale, String reservations) {
        site.redis(
                redis -> redis.xadd(sale.key("claims"), StreamEntryID.NEW_ENTRY, Map.of("reservations", reservations)));
    }

    @Test
    void aReplayAfterTheOrderCommittedOrLapsedTakesNothing() {
        TestSale sale = site.sale(3);
        String kept = sale.winAtLast("a");
        String lapsed = sale.winAtLast("b");
        site.cancel("b", lapsed).expect(200);
        awaitStreamEmpty(sale);

        site.redis(redis -> redis.xgroupDestroy(sale.key("claims"), "backends"));
        addStreamEntry(sale, "not JSON");
        addStreamEntry(sale, "[\"a\",\"%s\",\"b\",\"%s\",\"c\",\"%s\"]".formatted(kept, lapsed, kept));
        awaitStreamEmpty(sale);
        assertThat(sale.liveRows()).containsExactly("a=" + kept);
        assertThat(sale.counts()).isEqualTo("3 2 1 0");
        sale.assertSound();
    }

    @Test
    void aClaimThatRedisLetsThroughAfterAPauseIsRefusedByMysql() {
        TestSale sale = site.sale(2);
        sale.post("/pause", null).expect(200);
        site.redis(redis -> redis.hset(sale.key("state"), "phase", "selling"));

        assertThat(sale.buy("a").verdict()).isEqualTo("409 paused");
        assertThat(sale.liveRows()).isEmpty();
        assertThat((long) site.redis(redis -> redis.llen(sale.key("free")))).isEqualTo(2);
    }

    @Test
    void aTakenRowAndARepeatBuyerDoNotSpoilTheirBatch() {
        TestSale sale = site.sale(30);
        String first = sale.winAtLast("a");
        // The counts still add up, so only MySQL can notice: a sold id is on the list, and its buyer is forgotten.
        site.redis(redis -> redis.eval(
                "redis.call('LSET', KEYS[1], -1, ARGV[1]) redis.call('HDEL', KEYS[2], 'a') redis.call('HSET', KEYS[2], 'nobody', ARGV[1])",
                List.of(sale.key("free"), sale.key("winners")),
                List.of(first)));
        JsonNode audit = sale.get("/audit").json();
        assertThat(List.of("P3", "P4", "P5", "P7"))
                .allMatch(promise ->
                        !audit.path("promises").path(promise).path("ok").asBoolean());

        List<String> orders = atOnce(20, n -> sale.winAtLast(n == 10 ? "a" : "buyer-" + n));
        assertThat(orders).doesNotHaveDuplicates().element(10).isEqualTo(first);
        assertThat(sale.liveRows()).hasSize(20);
        sale.assertSound();
    }

    @Test
    void theAuditSeesBreachesInMysql() {
        TestSale sale = site.sale(3);
        String first = sale.winAtLast("a");
        String second = sale.winAtLast("b");
        site.pay(first);
        site.sql("UPDATE orders SET user_id = 'a' WHERE order_id = " + second);
        site.sql("UPDATE items JOIN sales USING (sale_no) SET items.stock = 1 WHERE sales.id = ?", sale.id());
        site.sql("DELETE FROM payments WHERE order_id = " + first);

        JsonNode audit = sale.get("/audit").json();
        assertThat(audit.path("ok").asBoolean()).isFalse();
        assertThat(List.of(
                        "P1/breaches/oversold", "P2/breaches/buyersWithSeveralOrders", "P6/breaches/ordersNotPaidOnce"))
                .allMatch(breach -> audit.at("/promises/" + breach).asInt() == 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"state", "free", "winners", "*"})
    void aLostKeyIsRebuiltAndNoWinnerIsRefusedMeanwhile(String lost) {
        TestSale sale = site.sale(6);
        List<String> orders = atOnce(5, n -> sale.winAtLast("winner-" + n));
        site.cancel("winner-4", orders.get(4)).expect(200);
        site.redis(redis -> redis.del(redis.keys(sale.key(lost)).toArray(String[]::new)));

        assertThat(atOnce(4, n -> sale.winAtLast("winner-" + n))).isEqualTo(orders.subList(0, 4));
        assertThat(atOnce(10, n -> sale.buy("late-" + n).status()))
                .filteredOn(status -> status < 300)
                .hasSize(2);
        sale.assertSound();
    }

    @Test
    void anEdgeDisbelievesARolledBackRedisUntilItIsMended() throws Throwable {
        TestSale sale = site.sale(1, fields -> fields.put("price", 0));
        sale.winAtLast("early");
        var soldOut = Stream.of("state", "winners")
                .map(name -> sale.key(name).getBytes(UTF_8))
                .map(key -> Map.entry(key, site.<byte[]>redis(redis -> redis.dump(key))))
                .toList();
        sale.changeStock(1, "one more").expect(200);
        String order = sale.winAtLast("late");
        sale.winAtLast("late");

        site.frozen("backend-1", () -> {
            soldOut.forEach(key -> site.redis(redis -> redis.restore(
                    key.getKey(),
                    0,
                    key.getValue(),
                    RestoreParams.restoreParams().replace())));
            assertThat(sale.click("late").verdict()).isEqualTo("503 busy");
        });
        assertThat(sale.winAtLast("late")).isEqualTo(order);
        sale.assertSound();
    }

    @Test
    void aFrozenBackendLosesItsRowLocks() throws Throwable {
        TestSale sale = site.sale(1);
        try (Connection blocker = site.stack.mysql().connect();
                var statement = blocker.createStatement()) {
            blocker.setAutoCommit(false);
            statement.execute("SELECT * FROM ledger_heads JOIN sales USING (sale_no) WHERE id = '" + sale.id()
                    + "' FOR UPDATE OF ledger_heads");
            assertThat(sale.click("a").verdict()).isEqualTo("202 pending");
            eventually(() -> assertThat(site.sql("SELECT 1 FROM performance_schema.data_lock_waits"))
                    .isNotEmpty());
            site.frozen("backend-1", () -> {
                blocker.commit();
                site.sql("SELECT 1 FROM sales WHERE id = ? FOR UPDATE", sale.id());
            });
        }
        String order = sale.winAtLast("a");
        assertThat(sale.liveRows()).containsExactly("a=" + order);
    }

    @Test
    void whileMysqlIsDownNobodyIsToldTheyWonAndWinnersKeepTheirOrders() throws Throwable {
        TestSale sale = site.sale(10);
        String order = sale.winAtLast("a");
        site.without("mysql-1", () -> {
            assertThat(atOnce(5, n -> sale.click("waiting-" + n).status()))
                    .allMatch(status -> status == 202 || status == 503);
            assertThat(sale.winAtLast("a")).isEqualTo(order);
        });
        assertThat(atOnce(5, n -> sale.winAtLast("waiting-" + n))).doesNotHaveDuplicates();
        sale.assertSound();
    }

    @Test
    void paymentsGoOnWhileRedisIsDown() throws Throwable {
        TestSale sale = site.sale(1);
        String order = sale.winAtLast("a");
        site.without("redis-1", () -> {
            assertThat(sale.click("b").verdict()).isEqualTo("503 busy");
            assertThat(site.pay(order).get("outcome")).isEqualTo("confirmed");
            assertThat(site.buyers("GET", "/api/orders/" + order, site.token("a"))
                            .get("state"))
                    .isEqualTo("confirmed");
        });
        eventually(() -> assertThat(sale.status()).isEqualTo("sold_out"));
        sale.assertSound();
    }
}
