package dev.flashgate.e2e;

import static dev.flashgate.e2e.Site.atOnce;
import static dev.flashgate.e2e.Site.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.base.Json;
import dev.flashgate.stack.Layout;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Clicks on different sales share batches, and each sale still keeps to its own terms. */
class ManySalesIT {
    private final Site site = Site.shared();

    @Test
    void oneBatchServesSalesOfEveryKind() {
        TestSale plain = site.sale(1, fields -> fields.put("holdSeconds", 700));
        TestSale vouchers = site.sale(5, fields -> fields.put("price", 0));
        TestSale sizes = site.saleOfSizes(2, List.of(3, 3), fields -> fields.put("holdSeconds", 900));
        TestSale paused = site.sale(1);
        paused.post("/pause", null).expect(200);
        TestSale once = site.sale(2, fields -> fields.put("maxHolds", 1));
        site.cancel("a", once.win("a")).expect(200);

        Map<String, List<String>> both = Map.of("buyers", List.of("a", "b"));
        JsonNode outcomes = askBackend(Map.of(
                plain.id(),
                both,
                vouchers.id(),
                both,
                paused.id(),
                both,
                once.id(),
                both,
                "never-made",
                both,
                sizes.id(),
                Map.of("buyers", List.of("a", "b"), "wishes", List.of("1,2", "2"))));

        Function<String, String> told = sale ->
                outcomes.path(sale).toString().replaceAll("won:\\d+", "won").replace("\"", "");
        assertThat(Stream.of(plain.id(), vouchers.id(), sizes.id(), paused.id(), once.id(), "never-made")
                        .map(told))
                .containsExactly(
                        "[won,short:0:0]",
                        "[won,won]",
                        "[won,won]",
                        "[paused,paused]",
                        "[too_many_holds,won]",
                        "[no_such_sale,no_such_sale]");
        assertThat(Stream.of(plain, sizes).map(sale -> holdSeconds(sale.newestOrder("a"))))
                .containsExactly(700L, 900L);
        assertThat(vouchers.counts()).isEqualTo("5 3 0 2");
        assertThat(sizes.countsByItem()).containsExactly("s 3 2 1 0", "m 3 1 2 0");
        Stream.of(plain, vouchers, sizes, paused, once).forEach(TestSale::assertSound);
    }

    @Test
    void aCrowdOverManySalesGetsEachUnitOnce() {
        List<TestSale> sales = atOnce(12, _ -> site.sale(10));
        List<Reply> replies = atOnce(240, n -> sales.get(n % 12).buy("spread-" + n / 12));
        for (int s = 0; s < 12; s++) {
            var told = new ArrayList<String>();
            for (int n = s; n < 240; n += 12) {
                if (replies.get(n).status() < 300) {
                    told.add("spread-" + n / 12 + "=" + replies.get(n).get("orderId"));
                }
            }
            assertThat(sales.get(s).liveRows()).hasSize(10).containsExactlyInAnyOrderElementsOf(told);
            sales.get(s).assertSound();
        }
    }

    @Test
    void aLockedSaleHoldsUpNoOtherAndLosesNothing() throws Throwable {
        TestSale stalled = site.sale(1);
        TestSale other = site.sale(1);
        var waiting = new ArrayList<CompletableFuture<Reply>>();
        stalled.withClaimsBlocked(() -> {
            Map<String, List<String>> one = Map.of("buyers", List.of("a"));
            JsonNode outcomes = askBackend(Map.of(stalled.id(), one, other.id(), one));
            assertThat(outcomes.path(stalled.id()).path(0).asString()).isEqualTo("locked");
            assertThat(outcomes.path(other.id()).path(0).asString()).startsWith("won:");
            assertThat(stalled.status()).isEqualTo("open");

            waiting.add(CompletableFuture.supplyAsync(() -> stalled.buy("a")));
            eventually(() -> assertThat(site.sql("SELECT 1 FROM performance_schema.data_lock_waits"))
                    .isNotEmpty());
        });
        String order = waiting.getFirst().join().get("orderId");
        assertThat(stalled.liveRows()).containsExactly("a=" + order);
        stalled.assertSound();
    }

    @Test
    void theListOfSalesComesInPagesAndShowsEachAsItIs() {
        TestSale oldest = site.saleOfSizes(2, List.of(3, 4), fields -> fields.put("maxHolds", 7));
        TestSale middle = site.sale(5, fields -> fields.put("title", "The middle one"));
        TestSale newest = site.sale(1);
        middle.win("a");
        assertThat(site.admin("GET", "/admin/sales?limit=2&after=" + newest.id(), null)
                        .json())
                .containsExactly(middle.get("").json(), oldest.get("").json());
        assertThat(site.admin("GET", "/admin/sales?after=never-made", null).verdict())
                .isEqualTo("404 no_such_sale");
    }

    private JsonNode askBackend(Map<String, Object> clicksBySale) {
        String url = Layout.url(site.stack.daemon("backend-1").server().ports().getFirst()) + "/internal/mixed-claims";
        return Site.send(
                        "POST",
                        url,
                        site.stack.settings().require("edge-secret"),
                        Json.MAPPER.writeValueAsString(clicksBySale))
                .json();
    }

    private static long holdSeconds(Reply order) {
        return Duration.between(Instant.parse(order.get("createdAt")), Instant.parse(order.get("expiresAt")))
                .toSeconds();
    }
}
