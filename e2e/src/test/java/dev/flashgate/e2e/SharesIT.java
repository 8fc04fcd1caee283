package dev.flashgate.e2e;

import static dev.flashgate.e2e.Site.atOnce;
import static dev.flashgate.e2e.Site.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.base.Waiting;
import java.sql.Connection;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** No sale and no caller takes more than a share of what all use. */
class SharesIT {
    private final Site site = Site.shared();

    private long redisCommands(String name) {
        return site.redis(redis -> Pattern.compile("cmdstat_" + name + ":calls=(\\d+)")
                .matcher(redis.info("commandstats"))
                .results()
                .mapToLong(calls -> Long.parseLong(calls.group(1)))
                .sum());
    }

    @Test
    void aWithdrawalDoesNotSearchRedisForEachUnit() {
        TestSale sale = site.sale(3000, fields -> fields.put("holdSeconds", 1).put("graceSeconds", 0));
        site.sendToBackend(
                "claims",
                sale,
                IntStream.range(0, 1000).mapToObj(n -> "buyer-" + n).toList());
        eventually(() -> assertThat(
                        sale.get("/report").json().at("/orders/expired").asInt())
                .isEqualTo(1000));
        List<String> next = site.redis(redis -> redis.lrange(sale.key("free"), -10, -1));

        long before = redisCommands("lrem") + redisCommands("lrange");
        sale.changeStock(-2990, "all but ten").expect(200);
        assertThat(redisCommands("lrem") + redisCommands("lrange") - before).isLessThan(10);
        assertThat(site.<List<String>>redis(redis -> redis.lrange(sale.key("free"), 0, -1)))
                .isEqualTo(next);
        sale.assertSound();
    }

    @Test
    void aWithdrawalWithoutRedisIsCaughtUpWith() throws Throwable {
        TestSale sale = site.sale(60);
        atOnce(20, n -> site.cancel("buyer-" + n, sale.win("buyer-" + n)).expect(200));
        site.frozen("redis-1", () -> sale.changeStock(-25, "from the middle").expect(200));
        assertThat(atOnce(50, n -> sale.buy("next-" + n).status()))
                .filteredOn(status -> status < 300)
                .hasSize(35);
        sale.assertSound();
    }

    @Test
    void operatorsWhoWaitForMysqlLeaveBuyersTheirConnections() throws Throwable {
        TestSale stalled = site.sale(1);
        TestSale other = site.sale(1);
        var done = new AtomicBoolean();
        stalled.withClaimsBlocked(() -> {
            var operators = CompletableFuture.runAsync(() -> atOnce(120, _ -> {
                while (!done.get()) {
                    site.admin("POST", "/admin/sales/" + stalled.id() + "/resume", null);
                }
                return true;
            }));
            try {
                eventually(() -> assertThat(site.sql("SELECT 1 FROM performance_schema.data_lock_waits"))
                        .hasSizeGreaterThan(5));
                assertThat(
                                site.sql(
                                        "SELECT DISTINCT requesting_engine_transaction_id FROM performance_schema.data_lock_waits"))
                        .hasSizeLessThan(10);
                String order = other.click("a").expect(201).get("orderId");
                site.buyers("GET", "/api/orders/" + order, site.token("a")).expect(200);
            } finally {
                done.set(true);
                operators.join();
            }
        });
    }

    @Test
    void exportsTakeTurnsToRead() throws Exception {
        TestSale sale = site.sale(3);
        String order = sale.win("a");
        String reading = "SELECT 1 FROM performance_schema.processlist WHERE info LIKE 'SELECT CAST(order_id%'";
        CompletableFuture<List<Reply>> exports;
        try (Connection blocker = site.stack.mysql().connect();
                var statement = blocker.createStatement()) {
            statement.execute("LOCK TABLES payments WRITE");
            exports = CompletableFuture.supplyAsync(() -> atOnce(20, _ -> sale.get("/orders.csv")));
            eventually(() -> assertThat(site.sql(reading)).isNotEmpty());
            for (int look = 0; look < 5; look++) {
                assertThat(site.sql(reading)).hasSizeLessThan(2);
            }
        }
        assertThat(exports.join())
                .allSatisfy(export -> assertThat(export.text()).contains(order));
    }

    @Test
    void oneSalesRushLeavesAnothersWebhooksTheirPace() throws Exception {
        TestSale crowded = site.sale(100_000);
        try (var shop = new Receiver(site)) {
            TestSale calm = site.sale(1500);
            site.sendToBackend(
                    "claims",
                    calm,
                    IntStream.range(0, 1500).mapToObj(n -> "buyer-" + n).toList());
            Waiting.pause(Duration.ofMillis(1100)); // until that is no longer a rush itself
            // Held to a rush's 16 a second, these would outlast the test's patience.
            eventually(() -> {
                site.sendToBackend(
                        "claims",
                        crowded,
                        Stream.generate(() -> UUID.randomUUID().toString())
                                .limit(40)
                                .toList());
                if (shop.calls.isEmpty()) {
                    calm.edit(Map.of("webhookUrl", shop.url()));
                }
                assertThat(shop.acceptedIds()).hasSize(1500);
            });
        }
    }
}
