package dev.flashgate.e2e;

import static dev.flashgate.e2e.Site.eventually;
import static dev.flashgate.e2e.VendureBuyer.REFUSAL;
import static org.assertj.core.api.Assertions.assertThat;

import com.standardwebhooks.Webhook;
import dev.flashgate.base.Json;
import dev.flashgate.e2e.VendureShop.Loss;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import tools.jackson.databind.JsonNode;

/** Buys through a real Vendure with the plugin in {@code examples/vendure}. Tax is 20%, and shipping costs 500. */
class VendureIT {
    /** 1999, and 400 of tax, and shipping. */
    private static final long ONE_PAIR_DELIVERED = 2899;

    private static final Site site = Site.shared();
    private static VendureShop shop;
    private static VendureShop.Session staff;

    @BeforeAll
    static void openShop() throws IOException {
        shop = new VendureShop(site);
        staff = shop.staff();
    }

    @AfterAll
    static void closeShop() {
        if (shop != null) {
            shop.close();
        }
    }

    @Test
    void aWinnerBuysASizeWithTaxAndShipping() throws Throwable {
        TestSale sale = sizes(3);
        var buyer = new VendureBuyer(shop);
        buyer.tryToAdd(variant("SOCKS"));
        String held = buyer.winIntoCart(sale, "?items=m:2");
        assertThat(buyer.tryToAddWin(held)).doesNotContain("errors");
        assertThat(buyer.cart()).containsExactlyInAnyOrder("1 SOCKS", "2 SKU-m");
        buyer.checkOut();
        String order = buyer.cartId();

        // Without the report's answer, only the webhook can confirm it.
        shop.losing(Loss.ANSWERS, () -> awaitWin(buyer.pay("card"), "confirmed"));

        // (2 x 1999 + 1000) x 1.2 + 500
        assertThat(order(order).path("totalWithTax").asLong()).isEqualTo(6498);
        JsonNode payment = paymentOf(held);
        assertThat(payment.path("amount").asLong()).isEqualTo(6498);
        assertThat(payment.path("extra").asLong()).isEqualTo(6498 - 2 * TestSale.PRICE);
        assertThat(sale.countsByItem()).containsExactly("s 3 3 0 0", "m 3 1 0 2");
        assertThat(tryToShip(order)).contains("Pending");
        assertThat(buyer.tryToAddWin(held)).contains("no longer held");

        refund(order, 6498);
        eventually(() -> assertThat(site.order(held).get("state")).isEqualTo("refunded"));
        assertThat(sale.countsByItem()).as("shipped goods are not sold again").contains("m 1 1 0 0");
    }

    @Test
    void aLoserGetsNothingIntoTheCart() {
        TestSale sale = sizes(1);
        String held = new VendureBuyer(shop).winIntoCart(sale, "?items=m");
        var loser = new VendureBuyer(shop);
        assertThat(loser.click(sale, "?items=m").verdict()).isEqualTo("409 all_held");

        assertThat(loser.tryToAdd(variant("SKU-m"))).contains("Only a winner");
        assertThat(List.of(held, "1", "not-an-id"))
                .allSatisfy(orderId -> assertThat(loser.tryToAddWin(orderId)).contains("no such win"));
        assertThat(loser.cart()).isEmpty();
        assertThat(shop.guest().attempt("{ flashgateToken }")).contains("FORBIDDEN");
    }

    @Test
    void aWinnerGetsExactlyWhatTheyWon() {
        var buyer = new VendureBuyer(shop);
        buyer.winIntoCart(sizes(3), "?items=m:2");

        assertThat(buyer.tryToAdd(variant("SKU-m"))).contains("You won only 2");
        assertThat(buyer.tryToSetQuantity(0, 3)).contains("You won only 2");
        assertThat(buyer.tryToAdd(variant("SKU-s"))).contains("Only a winner");
        buyer.tryToSetQuantity(0, 1);
        assertThat(buyer.tryToCheckOut()).contains("exactly what you won");
        buyer.tryToSetQuantity(0, 2);
        buyer.checkOut();
    }

    /** These share one sale, since expiry takes seconds to notice a deadline that was moved forward. */
    @Nested
    @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    class WhenHoldsLapse {
        private final VendureBuyer browsing = new VendureBuyer(shop);
        private final VendureBuyer byCard = new VendureBuyer(shop);
        private final VendureBuyer byAuthorization = new VendureBuyer(shop);
        private final VendureBuyer hesitant = new VendureBuyer(shop);
        private String browsingHold;

        @BeforeAll
        void winAndWait() {
            TestSale sale = sizes(3);
            browsing.tryToAdd(variant("SOCKS"));
            browsingHold = browsing.winIntoCart(sale, "?items=s");
            assertThat(browsing.cart()).containsExactlyInAnyOrder("1 SOCKS", "1 SKU-s");
            for (VendureBuyer paying : List.of(byCard, byAuthorization, hesitant)) {
                paying.winIntoCart(sale, "?items=m");
                paying.checkOut();
            }
            lapse(sale);
        }

        @Test
        void theGoodsLeaveTheCart() {
            eventually(() -> assertThat(browsing.cart()).containsExactly("1 SOCKS"));
            assertThat(browsing.tryToAddWin(browsingHold)).contains("no longer held");
            assertThat(browsing.tryToAdd(variant("SKU-s"))).contains("Only a winner");
        }

        @Test
        void checkoutCannotStartAgain() {
            awaitWin(hesitant.cartId(), "lapsed");
            hesitant.leaveCheckout();
            assertThat(hesitant.tryToCheckOut()).contains("Your hold has lapsed");
        }

        @Test
        void aLatePaymentIsRefunded() throws Throwable {
            assertThat(payLate(byCard, "card").at("/payments/0/refunds").toString())
                    .isEqualTo("[{\"state\":\"Settled\",\"total\":" + ONE_PAIR_DELIVERED + "}]");
        }

        @Test
        void aLateAuthorizationIsReleased() throws Throwable {
            JsonNode order = payLate(byAuthorization, "pay-later");
            assertThat(order.at("/payments/0/state").asString()).isEqualTo("Cancelled");
        }

        /** Returns the Vendure order, once Flashgate has heard that the money went back. */
        private JsonNode payLate(VendureBuyer buyer, String method) throws Throwable {
            String order = buyer.cartId();
            String held = order(order).at("/flashgateWin/heldId").asString();
            awaitWin(order, "lapsed");

            shop.losing(Loss.ANSWERS, () -> awaitWin(buyer.pay(method), "refund_due"));

            eventually(() -> assertThat(paymentOf(held).hasNonNull("settledAt")).isTrue());
            assertThat(paymentOf(held).path("reason").asString()).isEqualTo("late");
            assertThat(order(order).path("state").asString()).isEqualTo("Cancelled");
            return order(order);
        }
    }

    @Test
    void aTimelyPaymentOutlastsAnOutageAndItsHold() throws Throwable {
        TestSale sale = sizes(1);
        var buyer = new VendureBuyer(shop);
        String held = buyer.winIntoCart(sale, "?items=m");
        buyer.checkOut();
        String order = buyer.cartId();

        shop.losing(Loss.CALLS, () -> {
            buyer.pay("card");
            eventually(() -> assertThat(shop.callsDropped).hasPositiveValue());
            assertThat(tryToShip(order)).contains("cannot ship");
            lapse(sale);
        });

        awaitWin(order, "confirmed");
        String replacement = order(order).at("/flashgateWin/confirmedId").asString();
        assertThat(site.order(held).get("replacedBy")).isEqualTo(replacement);
        assertThat(tryToShip(order)).contains("Pending");
        shop.losing(Loss.CALLS, () -> {
            refund(order, ONE_PAIR_DELIVERED);
            eventually(() -> assertThat(shop.callsDropped).hasPositiveValue());
        });
        eventually(() -> assertThat(site.order(replacement).get("state")).isEqualTo("refunded"));
    }

    @Test
    void onlyAFullRefundPutsTheGoodsBackOnSale() {
        TestSale sale = site.sale(2, fields -> fields.put("sku", "SKU-s").put("maxPerBuyer", 2));
        var buyer = new VendureBuyer(shop);
        String held = buyer.winIntoCart(sale, "?quantity=2");
        assertThat(buyer.cart()).containsExactly("2 SKU-s");
        buyer.checkOut();
        String order = buyer.pay("card");
        awaitWin(order, "confirmed");

        refund(order, 500);
        // Reports leave in order, so one for the partial refund would arrive before this payment's.
        awaitWin(buyOnePair(sizes(1)), "confirmed");
        assertThat(site.order(held).get("state")).isEqualTo("confirmed");

        refund(order, order(order).path("totalWithTax").asLong() - 500);
        awaitWin(order, "refunded");
        assertThat(sale.counts()).isEqualTo("2 2 0 0");
        assertThat(tryToShip(order)).contains("cannot ship");
    }

    @Test
    void webhooksCountOnlyWhenSignedAndInAnyOrder() throws Exception {
        String order = buyOnePair(sizes(1));
        awaitWin(order, "confirmed");
        String held = order(order).at("/flashgateWin/heldId").asString();
        Map<String, String> data = Map.of(
                "orderId", held, "paymentId", paymentOf(held).path("paymentId").asString());

        assertThat(tell("order.refunded", data, "whsec_b3RoZXI=")).isEqualTo(401);
        assertThat(tell("order.expired", data, site.keys.webhookSecret())).isEqualTo(204);
        assertThat(winState(order)).isEqualTo("confirmed");

        site.refund(held, true).expect(200);
        awaitWin(order, "refunded");
        assertThat(tell("order.confirmed", data, site.keys.webhookSecret())).isEqualTo(204);
        assertThat(winState(order)).isEqualTo("refunded");
    }

    /** Its holds last until {@link #lapse} ends them. */
    private static TestSale sizes(int stock) {
        TestSale sale = site.saleOfSizes(
                2,
                List.of(stock, stock),
                fields -> fields.put("holdSeconds", 1).put("graceSeconds", 0).put("webhookUrl", shop.webhookUrl()));
        sale.keepHolds();
        return sale;
    }

    private static void lapse(TestSale sale) {
        // No call shortens a hold, and a short one would race with the checkout.
        site.sql("UPDATE sales SET holds_until = NOW(3), revision = revision + 1 WHERE id = ?", sale.id());
        eventually(() -> assertThat(sale.liveRows()).isEmpty());
    }

    private static String buyOnePair(TestSale sale) {
        var buyer = new VendureBuyer(shop);
        buyer.winIntoCart(sale, "?items=m");
        buyer.checkOut();
        return buyer.pay("card");
    }

    private static JsonNode paymentOf(String flashgateOrder) {
        return site.order(flashgateOrder).json().at("/payments/0");
    }

    private static int tell(String type, Map<String, String> data, String secret) throws Exception {
        String body = Json.MAPPER.writeValueAsString(Map.of("type", type, "data", data));
        long now = Instant.now().getEpochSecond();
        String[] headers = {
            "webhook-id",
            type,
            "webhook-timestamp",
            "" + now,
            "webhook-signature",
            new Webhook(secret).sign(type, now, body)
        };
        return Site.send("POST", shop.webhookUrl(), null, body, headers).status();
    }

    private static String variant(String sku) {
        return staff.call("{ productVariants(options: {filter: {sku: {eq: \"%s\"}}}) { items { id } } }", sku)
                .at("/items/0/id")
                .asString();
    }

    private static JsonNode order(String id) {
        return staff.call("""
                { order(id: %s) { state totalWithTax lines { id } flashgateWin { heldId confirmedId }
                  payments { id state refunds { state total } } } }
                """, id);
    }

    private static String winState(String order) {
        return staff.call("{ order(id: %s) { flashgateWin { state } } }", order)
                .at("/flashgateWin/state")
                .asString();
    }

    private static void awaitWin(String order, String state) {
        eventually(() -> assertThat(winState(order)).isEqualTo(state));
    }

    private static void refund(String order, long amount) {
        JsonNode paymentId = order(order).at("/payments/0/id");
        staff.call("mutation { refundOrder(input: {paymentId: %s, amount: %d}) { %s } }", paymentId, amount, REFUSAL);
    }

    /** Ships one unit of the order's first line. */
    private static String tryToShip(String order) {
        JsonNode line = order(order).at("/lines/0");
        return staff.attempt("""
                mutation { addFulfillmentToOrder(input: {lines: [{orderLineId: %s, quantity: 1}],
                  handler: {code: "manual-fulfillment", arguments: [{name: "method", value: "Parcel"}]}}) {
                  ... on Fulfillment { state } %s } }
                """, line.path("id"), REFUSAL);
    }
}
