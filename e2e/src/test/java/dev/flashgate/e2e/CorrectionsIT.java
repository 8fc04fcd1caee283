package dev.flashgate.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.base.Waiting;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Correcting and deleting a sale before anyone has taken part. */
class CorrectionsIT {
    private final Site site = Site.shared();

    private static Map<String, Object> item(String id, int stock) {
        return Map.of("id", id, "title", id, "stock", stock);
    }

    private Reply delete(TestSale sale) {
        return site.admin("DELETE", "/admin/sales/" + sale.id(), null);
    }

    private static void awaitOpen(TestSale sale) {
        Site.eventually(
                () -> assertThat(sale.get("").get("status") + sale.status()).isEqualTo("openopen"));
    }

    @Test
    void theOfferCanChangeUntilTheFirstOrder() {
        TestSale sale = site.sale(9000);
        sale.edit(Map.of("items", List.of(item("a", 1), item("b", 2), item("c", 0)), "maxPerBuyer", 2))
                .expect(200);
        awaitOpen(sale);
        sale.edit(Map.of("price", 700, "currency", "eur", "holdSeconds", 90)).expect(200);
        assertThat(sale.edit(Map.of("stock", 5)).expect(400).get("field")).isEqualTo("stock");
        assertThat(sale.countsByItem()).containsExactly("a 1 1 0 0", "b 2 2 0 0", "c 0 0 0 0");
        assertThat(sale.buy("bob", "?items=c").verdict()).isEqualTo("410 sold_out");

        Reply order = site.order(sale.win("ann", "?items=b:2"));

        assertThat(order.get("price") + order.get("currency")).isEqualTo("1400EUR");
        assertThat(sale.edit(Map.of("price", 701, "title", "Other")).verdict()).isEqualTo("409 taken_up");
        assertThat(sale.edit(Map.of("price", 700)).expect(200).get("title")).isEqualTo("A thing");
        site.cancel("ann", order.get("orderId")).expect(200);
        assertThat(delete(sale).verdict()).isEqualTo("409 taken_up");

        site.redis(redis -> redis.del(sale.key("state")));
        assertThat(sale.buy("bob", "?items=a:2").get("free")).isEqualTo("1");
        sale.assertSound();
    }

    @Test
    void aDeletedSalesIdStartsAfresh() {
        TestSale old = site.saleOfSizes(
                2, List.of(4000, 4000), fields -> fields.put("mode", "draw").put("collection", "gone"));
        String api = "/api/sales/" + old.id();
        site.admin("PUT", "/admin/sales/" + old.id() + "/eligibility", "user_id\nsomeone\n")
                .expect(200);
        old.changeStock(Map.of("delta", 1, "item", "s"), "key").expect(200);
        old.post("/pause", null).expect(200);
        site.buyers("GET", api + "/product", null).expect(200);

        delete(old).expect(204);

        assertThat(old.click("ann").verdict()).isEqualTo("404 no_such_sale");
        assertThat(old.enter("ann", "?items=s").verdict()).isEqualTo("404 no_such_sale");
        delete(old).expect(404);
        old.get("/audit").expect(404);
        assertThat(site.admin("GET", "/admin/sales", null).json())
                .noneMatch(sale -> sale.path("id").asString().equals(old.id()));
        assertThat(site.buyers("GET", "/api/collections/gone", null).json().path("sales"))
                .isEmpty();
        for (String path : List.of(api, api + "/product", "/s/" + old.id() + "/")) {
            Site.eventually(() -> site.buyers("GET", path, null).expect(404));
        }

        TestSale sale = site.sale(1, fields -> fields.put("id", old.id()));
        sale.changeStock(1, "key").expect(200);
        sale.win("ann");
        assertThat(sale.counts()).isEqualTo("2 1 1 0");
        assertThat(sale.get("/draw").verdict()).isEqualTo("409 not_a_draw");
        sale.assertSound();
    }

    @ParameterizedTest
    @CsvSource({"first_come, claims", "draw, entries"})
    void aWishThatWasReadByAnOlderEditionGetsNothing(String mode, String action) {
        TestSale sale = site.saleOfSizes(1, List.of(1, 1), fields -> fields.put("mode", mode));
        sale.edit(Map.of("items", List.of(item("m", 1), item("s", 1)))).expect(200);
        awaitOpen(sale);
        IntFunction<String> outcome = edition -> site.askBackend(
                        action, sale, Map.of("buyers", List.of("ann"), "wishes", List.of("1"), "edition", edition))
                .get(0)
                .asString();

        assertThat(outcome.apply(1)).isEqualTo("busy");
        assertThat(outcome.apply(2)).matches("(won|entered):.*");
    }

    @Test
    void eitherTheClickOrTheCorrectionComesFirst() {
        var random = new Random(16);
        for (int round = 0; round < 8; round++) {
            TestSale sale = site.saleOfSizes(1, List.of(1, 1), _ -> {});
            boolean deleting = round % 2 == 0;
            Duration lateness = Duration.ofMillis(random.nextInt(12));
            List<Reply> replies = Site.atOnce(2, who -> {
                if (who == 0) {
                    return deleting
                            ? delete(sale)
                            : sale.edit(Map.of("price", 5, "items", List.of(item("m", 1), item("s", 1))));
                }
                Waiting.pause(lateness);
                return sale.buy("ann", "?items=s");
            });
            boolean corrected = replies.getFirst().status() != 409;
            if (corrected && deleting) {
                assertThat(replies.getLast().verdict()).isIn("404 no_such_sale", "409 not_started");
                assertThat(sale.liveRows()).isEmpty();
                continue;
            }
            awaitOpen(sale);
            JsonNode line = site.order(sale.buy("ann", "?items=s").get("orderId"))
                    .json()
                    .at("/items/0");
            assertThat(line.path("id").asString() + line.path("price"))
                    .isEqualTo("s" + (corrected ? 5 : TestSale.PRICE));
            sale.assertSound();
        }
    }
}
