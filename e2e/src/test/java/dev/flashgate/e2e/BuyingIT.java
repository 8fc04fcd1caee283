package dev.flashgate.e2e;

import static dev.flashgate.e2e.Site.atOnce;
import static dev.flashgate.e2e.Site.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.base.PrivateFiles;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BuyingIT {
    private final Site site = Site.shared();

    @Test
    void twoHundredBuyersForFiveUnitsGiveFiveOrders() {
        TestSale sale = site.sale(5);
        List<Reply> replies = atOnce(200, n -> sale.buy("buyer-" + n));

        var told = IntStream.range(0, 200)
                .filter(n -> replies.get(n).status() < 300)
                .mapToObj(n -> "buyer-" + n + "=" + replies.get(n).get("orderId"))
                .toList();
        assertThat(told).hasSize(5).containsExactlyInAnyOrderElementsOf(sale.liveRows());
        assertThat(replies)
                .filteredOn(reply -> reply.verdict().equals("409 all_held"))
                .hasSize(195);
        sale.assertSound();
    }

    @Test
    void fiftyClicksByOneBuyerGiveOneOrder() {
        TestSale sale = site.sale(5);
        List<Reply> replies = atOnce(50, _ -> sale.buy("eager"));

        assertThat(replies.stream()
                        .map(reply -> "eager=" + reply.get("orderId"))
                        .distinct())
                .containsExactlyElementsOf(sale.liveRows());
        assertThat(replies).filteredOn(reply -> reply.status() == 201).hasSizeLessThanOrEqualTo(1);
        assertThat(sale.counts()).isEqualTo("5 4 1 0");
        assertThat((long) site.redis(redis -> redis.llen(sale.key("free")))).isEqualTo(4);
    }

    @Test
    void afterSellOutTheEdgeAnswersAloneAndTheWinnerKeepsTheOrder() throws Throwable {
        TestSale sale = site.sale(1, fields -> fields.put("price", 0));
        String orderId = sale.win("winner");
        long forwarded = site.claimsForwarded();

        site.frozen("backend-1", () -> {
            assertThat(atOnce(100, n -> sale.buy("late-" + n).verdict())).containsOnly("410 sold_out");
            Reply again = sale.buy("winner").expect(200);
            assertThat(again.get("orderId")).isEqualTo(orderId);
            assertThat(again.header("Location")).isEqualTo("/api/orders/" + orderId);
            assertThat(again.header("Cache-Control")).isEqualTo("no-store");
            eventually(() -> assertThat(sale.status()).isEqualTo("sold_out"));
        });
        assertThat(site.claimsForwarded()).isEqualTo(forwarded);
    }

    @Test
    void buyersWhoDifferInAnyByteAreDifferentBuyers() {
        var buyers = List.of(
                "abc",
                "Abc",
                "abc ",
                "abç",
                "e",
                "é",
                "e\u0301",
                "00",
                "0 ",
                "0.0",
                "'); -- \\",
                "${x}#{y}",
                "a\0b",
                "买家😀",
                "pending",
                "x".repeat(128));
        TestSale sale = site.sale(buyers.size());
        List<String> orders = atOnce(buyers.size(), n -> sale.win(buyers.get(n)));

        assertThat(orders).doesNotHaveDuplicates();
        for (int n = 0; n < buyers.size(); n++) {
            String path = "/api/orders/" + orders.get(n);
            assertThat(sale.orderOf(buyers.get(n))).isEqualTo(orders.get(n));
            assertThat(site.buyers("GET", path, site.token(buyers.get(n))).get("userId"))
                    .isEqualTo(buyers.get(n));
            site.buyers("GET", path, site.token(buyers.get((n + 1) % buyers.size())))
                    .expect(404);
            site.cancel(buyers.get(n), orders.get(n)).expect(200);
        }
        sale.assertSound();
    }

    @Test
    void theWindowOpensAndClosesByTheClock() {
        TestSale sale = site.sale(
                2,
                fields -> fields.put("startsAt", Instant.now().plusSeconds(3600).toString()));
        assertThat(sale.status()).isEqualTo("upcoming");
        assertThat(sale.buy("a").verdict()).isEqualTo("409 not_started");

        Instant opens = Instant.now().plusMillis(700).truncatedTo(ChronoUnit.MILLIS);
        sale.edit(Map.of("startsAt", opens.toString())).expect(200);
        eventually(() -> sale.win("a"));
        String orderId = sale.orderOf("a");
        assertThat(Instant.parse(site.order(orderId).get("createdAt"))).isAfterOrEqualTo(opens);

        sale.edit(Map.of("endsAt", Instant.now().plusMillis(300).toString())).expect(200);
        eventually(() -> assertThat(sale.status()).isEqualTo("ended"));
        assertThat(sale.buy("b").verdict()).isEqualTo("410 ended");
        assertThat(sale.orderOf("a")).isEqualTo(orderId);
    }

    @Test
    void theRateLimitHitsOneBuyerAndNotTheirAddress() {
        TestSale sale = site.sale(1);
        eventually(() -> assertThat(atOnce(150, _ -> sale.click("script")))
                .anyMatch(reply ->
                        reply.status() == 429 && !reply.header("Retry-After").isEmpty()));
        assertThat(atOnce(150, n -> sale.click("neighbour-" + n).status())).doesNotContain(429);
    }

    @Test
    void aBackendKilledBetweenPopAndCommitLosesNothing() throws Throwable {
        TestSale sale = site.sale(3);
        sale.withClaimsBlocked(() -> {
            var click = CompletableFuture.supplyAsync(() -> sale.click("patient"));
            eventually(() -> assertThat((long) site.redis(redis -> redis.llen(sale.key("free"))))
                    .isEqualTo(2));
            site.stack.daemon("backend-1").kill();
            assertThat(click.join().verdict()).isEqualTo("202 pending");
            assertThat(sale.click("patient").verdict()).isEqualTo("202 pending");
        });
        assertThat(sale.liveRows()).isEmpty();
        String reserved = site.redis(redis -> redis.hget(sale.key("pending"), "patient"));

        site.stack.up(_ -> {});
        eventually(() -> assertThat(sale.liveRows()).containsExactly("patient=" + reserved));
        assertThat(sale.winAtLast("patient")).isEqualTo(reserved);
        assertThat(sale.counts()).isEqualTo("3 2 1 0");
        sale.assertSound();
    }

    @Test
    void preparingGoesOnAfterTheBackendIsKilled() throws Throwable {
        String id = site.admin("POST", "/admin/sales", site.saleFields(60_000))
                .expect(201)
                .get("id");
        var sale = new TestSale(site, id);
        eventually(() ->
                assertThat(Integer.parseInt(sale.get("").get("unprepared"))).isLessThan(60_000));
        site.without("backend-1", () -> {});

        eventually(() -> assertThat(sale.status()).isEqualTo("open"));
        assertThat(sale.counts()).isEqualTo("60000 60000 0 0");
        sale.assertSound();
    }

    @Test
    void thePageIsStaticZippedAndEscaped() throws Throwable {
        TestSale sale = site.sale(
                1,
                fields -> fields.put("title", "<script>alert(1)</script> 耳机")
                        .putObject("attributes")
                        .put("\"><b>", "{{id}}"));
        String url = site.keys.publicUrl() + "/s/" + sale.id() + "/";
        site.frozen("backend-1", () -> {
            Reply page = Site.send("GET", url, null, "").expect(200);
            assertThat(page.text()).contains("&lt;script&gt;", "耳机", "{{id}}").doesNotContain("<script>alert", "<b>");
            assertThat(page.header("Cache-Control")).contains("public");
            assertThat(Site.send("GET", url, null, "", "Accept-Encoding", "gzip")
                            .header("Content-Encoding"))
                    .isEqualTo("gzip");
        });

        String fromDisk = Site.send("GET", url, null, "").text();
        PrivateFiles.deleteTree(site.stack.folder().resolve("cdn/s/" + sale.id()));
        assertThat(Site.decided(() -> Site.send("GET", url, null, ""))
                        .expect(200)
                        .text())
                .as("an edge without the file")
                .isEqualTo(fromDisk);
    }
}
