package dev.flashgate.e2e;

import static dev.flashgate.e2e.Site.atOnce;
import static dev.flashgate.e2e.Site.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.base.Json;
import dev.flashgate.base.Waiting;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Sizes and quantities, as buyers and shops meet them. */
class ItemsIT {
    private final Site site = Site.shared();

    private TestSale sale(int maxPerBuyer, Integer... stocks) {
        return site.saleOfSizes(maxPerBuyer, List.of(stocks), _ -> {});
    }

    private List<String> statuses(TestSale sale) {
        return site.buyers("GET", "/api/sales/" + sale.id(), null).json().findValuesAsString("status");
    }

    @Test
    void aBasketIsOneOrderWithOnePriceThatEveryViewShows() throws Exception {
        try (var shop = new Receiver(site)) {
            TestSale sale = site.saleOfSizes(3, List.of(5, 5), fields -> {
                fields.put("webhookUrl", shop.url()).put("delivery", "courier");
                fields.withObject("/items/1").put("price", 2500);
            });
            String order = sale.win("ann", "?items=m,s:2");
            JsonNode lines = Json.MAPPER.readTree("""
                    [{"id": "s", "title": "Size S", "sku": "SKU-s", "quantity": 2, "price": 1999},
                     {"id": "m", "title": "Size M", "sku": "SKU-m", "quantity": 1, "price": 2500}]""");

            assertThat(site.pay(order, "short-" + order, TestSale.PRICE).get("reason"))
                    .isEqualTo("wrong_amount");
            assertThat(site.pay(order, "whole-" + order, 6498).get("outcome")).isEqualTo("confirmed");

            eventually(() -> assertThat(shop.calls).hasSize(3));
            assertThat(List.of(
                            site.order(order).json(),
                            site.buyers("GET", "/api/orders/" + order, site.token("ann"))
                                    .json(),
                            site.admin("GET", "/admin/search?q=" + order, null)
                                    .json()
                                    .get(0),
                            sale.events().getLast().path("data"),
                            shop.calls.getLast().event().path("data")))
                    .allSatisfy(view -> {
                        assertThat(view.path("items")).isEqualTo(lines);
                        assertThat(view.path("quantity") + " for " + view.path("price"))
                                .isEqualTo("3 for 6498");
                    });
            assertThat(site.courier("cy", order, "grab").text())
                    .contains("\"quantity\":3", "SKU-m")
                    .doesNotContain("price");
            assertThat(sale.get("/orders.csv").text().lines().skip(1))
                    .singleElement()
                    .asString()
                    .contains(",6498,")
                    .endsWith(",3,\"s:2,m:1\",\"SKU-s:2,SKU-m:1\"");
            assertThat(sale.get("/report").json().path("items").findValuesAsString("paid"))
                    .containsExactly("2", "1");
            assertThat(sale.counts()).isEqualTo("10 7 0 3");
            assertThat(sale.countsByItem()).containsExactly("s 5 3 0 2", "m 5 4 0 1");
            sale.assertSound();
        }
    }

    @Test
    void oneBuyerGetsOneOrderWhateverTheyAskFor() {
        TestSale sale = sale(1, 5, 5, 5, 5);

        atOnce(4, n -> sale.buy("ann", "?items=" + Site.SIZES.get(n)));

        assertThat(sale.counts()).isEqualTo("20 19 1 0");
        assertThat(Stream.of("", "?items=xl:9", "?items=none")
                        .map(query ->
                                "ann=" + sale.buy("ann", query).expect(200).get("orderId")))
                .hasSameElementsAs(sale.liveRows());
    }

    @Test
    void aShortItemIsRefusedAtTheEdgeWhileOthersSell() {
        TestSale sale = sale(3, 1, 1, 2);
        site.pay(sale.win("ann", "?items=s"));
        sale.win("bob", "?items=m");
        eventually(() -> assertThat(statuses(sale)).containsExactly("open", "sold_out", "all_held", "open"));

        assertThat(Stream.of("s", "l,m", "l:3")
                        .map(items -> sale.click("cy", "?items=" + items))
                        .map(reply -> String.join(" ", reply.verdict(), reply.get("item"), reply.get("free"))
                                .strip()))
                .containsExactly("410 sold_out s", "409 all_held m", "409 not_enough l 2");
        eventually(() -> {
            long forwarded = site.claimsForwarded();
            atOnce(30, n -> sale.click("late-" + n, "?items=s").expect(410));
            Waiting.pause(Duration.ofMillis(300));
            assertThat(site.claimsForwarded()).isEqualTo(forwarded);
        });

        sale.win("cy", "?items=l:2");
        eventually(() -> assertThat(statuses(sale)).containsExactly("all_held", "sold_out", "all_held", "all_held"));
    }

    @Test
    void aBasketThatCannotBeFilledKeepsNothingFromOneThatCan() {
        TestSale sale = sale(2, 1, 0);

        JsonNode outcomes = site.askBackend(
                "claims", sale, Map.of("buyers", List.of("ann", "bob", "cy"), "wishes", List.of("1,2", "1,1", "1")));

        assertThat(outcomes.valueStream().map(outcome -> outcome.asString().replaceAll(":.*", "")))
                .containsExactly("short", "short", "won");
    }

    @Test
    void eachUnitGoesBackToItsOwnItem() {
        TestSale sale = site.saleOfSizes(
                3, List.of(2, 1), fields -> fields.put("holdSeconds", 2).put("graceSeconds", 0));
        Runnable allIsBack =
                () -> eventually(() -> assertThat(sale.countsByItem()).containsExactly("s 2 2 0 0", "m 1 1 0 0"));
        String lapsed = sale.win("ann", "?items=s:2,m");
        allIsBack.run();
        sale.keepHolds();

        var paidInTime = Map.of(
                "paymentId",
                "late-" + lapsed,
                "amount",
                3 * TestSale.PRICE,
                "currency",
                "USD",
                "paidAt",
                site.order(lapsed).get("createdAt"));
        String replacement = Site.decided(() -> site.admin("POST", "/admin/orders/" + lapsed + "/payments", paidInTime))
                .get("orderId");
        assertThat(sale.countsByItem()).containsExactly("s 2 0 0 2", "m 1 0 0 1");
        site.refund(replacement, true).expect(200);
        allIsBack.run();

        site.cancel("bob", sale.win("bob", "?items=m,s")).expect(200);
        allIsBack.run();

        String kept = sale.win("cy", "?items=m,s");
        site.pay(kept, "pay-" + kept, 2 * TestSale.PRICE);
        site.refund(kept, false).expect(200);
        assertThat(sale.countsByItem()).containsExactly("s 1 1 0 0", "m 0 0 0 0");
        sale.assertSound();
    }

    @Test
    void moreUnitsLapseTogetherThanALedgerEntryHolds() {
        TestSale sale = site.sale(
                8000,
                fields -> fields.put("maxPerBuyer", 20).put("holdSeconds", 1).put("graceSeconds", 0));
        List<String> buyers =
                IntStream.range(0, 400).mapToObj(n -> "buyer-" + n).toList();

        site.askBackend(
                "claims", sale, Map.of("buyers", buyers, "wishes", Collections.nCopies(400, "0" + ",0".repeat(19))));

        eventually(() -> assertThat(
                        sale.get("/report").json().at("/orders/expired").asInt())
                .isEqualTo(400));
        assertThat(sale.counts()).isEqualTo("8000 8000 0 0");
        sale.assertSound();
    }

    @Test
    void aSaleWithoutItemsTakesAQuantity() {
        TestSale sale = site.sale(3, fields -> fields.put("maxPerBuyer", 2));

        Reply order = site.order(sale.win("ann", "?quantity=2"));
        Reply refusal = sale.click("bob", "?quantity=2");

        assertThat(List.of(
                        order.get("quantity"),
                        order.get("price"),
                        "" + order.json().has("items")))
                .containsExactly("2", "3998", "false");
        assertThat(refusal.verdict() + " " + refusal.get("free")).isEqualTo("409 not_enough 1");
        sale.win("bob");
        sale.assertSound();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            true  | ''                | items required
            true  | ?items=           | items required
            true  | ?items=xxl        | items no_such_item
            true  | ?items=s:2,m      | items over_the_limit
            true  | ?items=s:2&items=s | items over_the_limit
            true  | ?items=s:0        | items wrong_form
            true  | ?items=s:-1,m:3   | items wrong_form
            true  | ?items=%22s       | items wrong_form
            true  | ?items=s:99999999999999999999 | items over_the_limit
            true  | ?items=s&quantity=2 | quantity not_with_items
            false | ?quantity=3       | quantity over_the_limit
            false | ?quantity=1.5     | quantity wrong_form
            false | ?quantity         | quantity wrong_form
            false | ?items=s          | items no_such_item
            """)
    void aWishThatTheSaleCannotTakeBuysNothing(boolean hasItems, String query, String cause) {
        TestSale sale = hasItems ? sale(2, 3, 3) : site.sale(6, fields -> fields.put("maxPerBuyer", 2));

        Reply refusal = sale.click("ann", query).expect(400);

        assertThat(refusal.get("field") + " " + refusal.get("reason")).isEqualTo(cause);
        assertThat(sale.counts()).isEqualTo("6 6 0 0");
    }

    @Test
    void aBodyThatAsksForSomethingIsRefused() {
        TestSale sale = site.sale(5);
        Function<String, Reply> send = body -> Site.send(
                "POST", site.keys.publicUrl() + "/api/sales/" + sale.id() + "/orders", site.token("ann"), body);

        assertThat(Stream.of("{\"quantity\":2}", "quantity=2", "x".repeat(100_000))
                        .map(send))
                .allSatisfy(
                        refusal -> assertThat(refusal.expect(400).get("detail")).contains("?quantity="));
        assertThat(Stream.of("{}", " { }\n", "").map(send).map(Reply::status)).containsExactly(201, 200, 200);
    }

    @Test
    void stockChangesNameTheirItem() {
        TestSale sale = sale(1, 2, 0);

        assertThat(sale.changeStock(1, "nameless").get("field")).isEqualTo("item");
        assertThat(sale.changeStock(Map.of("delta", -1, "item", "m"), "none").verdict())
                .isEqualTo("409 not_enough_free");
        sale.changeStock(Map.of("delta", -2, "item", "s"), "less").expect(200);
        assertThat(sale.changeStock(Map.of("delta", -2, "item", "m"), "less").status())
                .isEqualTo(422);
        assertThat(Cli.operate(site, "sale", "stock", sale.id(), "1", "--item", "m")
                        .succeeded()
                        .out())
                .containsPattern("m +Size M +1999 +SKU-m");

        eventually(() -> assertThat(statuses(sale)).containsExactly("open", "sold_out", "open"));
        sale.win("ann", "?items=m");
        assertThat(sale.countsByItem()).containsExactly("s 0 0 0 0", "m 1 0 1 0");
        sale.assertSound();
    }

    /** Only the edge checks the limit before MySQL does, and these calls go around it. */
    @Test
    void mysqlAloneRefusesAnOrderOverTheLimit() {
        TestSale sale = sale(2, 5, 5);
        Supplier<String> askForThree =
                () -> site.askBackend("claims", sale, Map.of("buyers", List.of("ann"), "wishes", List.of("1,1,2")))
                        .get(0)
                        .asString();

        assertThat(askForThree.get()).isEqualTo("invalid");
        assertThat(sale.counts()).isEqualTo("10 10 0 0");
        sale.assertSound();

        site.sql("INSERT INTO allowed_parts SELECT sale_no, 3 FROM sales WHERE id = ?", sale.id());
        assertThat(askForThree.get()).startsWith("won:");
        assertThat(sale.get("/audit")
                        .json()
                        .at("/promises/P2/breaches/ordersOverTheLimit")
                        .asInt())
                .isOne();
    }

    @Test
    void theLostListOfOneItemIsBuiltAgain() {
        TestSale sale = sale(1, 2, 2);
        sale.win("ann", "?items=m");

        site.redis(redis -> redis.del(sale.key("free:2")));

        assertThat(sale.buy("bob", "?items=m").status()).isIn(200, 201);
        assertThat(sale.buy("cy", "?items=m").verdict()).isEqualTo("409 all_held");
        sale.assertSound();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            []                                                                        | items not_a_list
            [{"id":"s","title":"S","stock":0}]                                        | items wrong_total_stock
            [{"id":"S","title":"S","stock":1}]                                        | items[0].id not_a_slug
            [{"id":"s","title":"S","stock":1,"colour":"red"}]                         | items[0].colour unknown_field
            [{"id":"s","title":"S","stock":1},{"id":"s","title":"S","stock":1}]       | items[1].id repeated_id
            """)
    void aBadItemIsNamed(String items, String cause) {
        ObjectNode fields = site.saleFields(0).without("stock");
        Reply refusal = site.admin("POST", "/admin/sales", fields.set("items", Json.MAPPER.readTree(items)))
                .expect(400);

        assertThat(refusal.get("field") + " " + refusal.get("reason")).isEqualTo(cause);
    }
}
