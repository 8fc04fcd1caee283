package dev.flashgate.e2e;

import static dev.flashgate.e2e.Site.atOnce;
import static dev.flashgate.e2e.Site.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.base.Waiting;
import dev.flashgate.client.Operator;
import dev.flashgate.stack.Daemon;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class OrderLifeIT {
    private final Site site = Site.shared();

    private TestSale saleWithShortHolds(int stock) {
        return site.sale(stock, fields -> fields.put("holdSeconds", 1).put("graceSeconds", 0));
    }

    private List<String> owed(TestSale sale) {
        return site.admin("GET", "/admin/refunds-due?limit=1000", null)
                .json()
                .valueStream()
                .filter(refund -> refund.path("saleId").asString().equals(sale.id()))
                .map(refund -> refund.path("paymentId").asString() + " "
                        + refund.path("reason").asString())
                .toList();
    }

    private void extendHolds(TestSale sale, Duration time) {
        sale.post("/extend-holds", Map.of("until", Instant.now().plus(time).toString()))
                .expect(200);
    }

    @Test
    void aLatePaymentNeverTakesTheUnitFromItsNextBuyer() {
        TestSale sale = saleWithShortHolds(1);
        String first = sale.win("a");
        eventually(() -> assertThat(site.order(first).get("state")).isEqualTo("expired"));
        extendHolds(sale, Duration.ofHours(1));
        String second = sale.win("b");

        assertThat(site.pay(first).get("outcome")).isEqualTo("refund_due");
        assertThat(site.pay(first).get("outcome")).isEqualTo("refund_due");
        assertThat(sale.liveRows()).containsExactly("b=" + second);
        assertThat(second).isNotEqualTo(first);
        assertThat(owed(sale)).containsExactly("pay-" + first + " late");

        JsonNode expired = site.order(first).json();
        assertThat(expired.path("userId").asString()).isEqualTo("a");
        assertThat(expired.path("history").findValuesAsString("state")).containsExactly("held", "expired");
        sale.assertSound();
    }

    @Test
    void onePaymentReportedTwentyTimesAtOnceConfirmsOnce() {
        TestSale sale = site.sale(1);
        String order = sale.win("a");

        assertThat(atOnce(20, _ -> site.pay(order).get("outcome"))).containsOnly("confirmed");
        assertThat(site.order(order).json().path("payments")).hasSize(1);
        assertThat(sale.events())
                .map(event -> event.path("type").asString())
                .containsExactly("order.held", "order.confirmed");
        assertThat(site.pay(order, "pay-" + order, 1).verdict()).isEqualTo("422 idempotency_conflict");
        assertThat(sale.buy("b").verdict()).isEqualTo("410 sold_out");
    }

    @Test
    void secondAndWrongPaymentsAreOwedUntilSettled() {
        TestSale sale = site.sale(1);
        String order = sale.win("a");
        String awkwardId = order + " a/b\\c;d%é";
        assertThat(site.pay(order, awkwardId, 1).get("reason")).isEqualTo("wrong_amount");
        assertThat(site.order(order).get("state")).isEqualTo("held");

        assertThat(atOnce(
                        5, n -> site.pay(order, order + "-" + n, TestSale.PRICE).get("outcome")))
                .containsOnlyOnce("confirmed");
        assertThat(owed(sale))
                .hasSize(5)
                .filteredOn(refund -> refund.endsWith("second"))
                .hasSize(4);

        String settle = Operator.path("refunds-due", awkwardId, "settle");
        assertThat(site.admin("POST", settle, null).expect(200).text())
                .isEqualTo(site.admin("POST", settle, null).text());
        assertThat(owed(sale)).hasSize(4).noneMatch(refund -> refund.startsWith(awkwardId));
        sale.assertSound();
    }

    @Test
    void aRefundSentTwiceAtOnceReturnsOneUnit() {
        TestSale sale = site.sale(2);
        String kept = sale.win("a");
        String broken = sale.win("b");
        assertThat(site.refund(kept, true).verdict()).isEqualTo("409 not_confirmed");
        site.pay(kept);
        site.pay(broken);

        assertThat(atOnce(2, _ -> site.refund(kept, true).get("state"))).containsOnly("refunded");
        assertThat(sale.counts()).isEqualTo("2 1 0 1");
        assertThat(atOnce(2, _ -> site.refund(broken, false).get("state"))).containsOnly("refunded");
        assertThat(sale.counts()).isEqualTo("1 1 0 0");
        assertThat(sale.win("a")).isNotEqualTo(kept);
        sale.assertSound();
    }

    @Test
    void holdsThatFellDueWhileEverythingWasDownComeBack() throws IOException {
        TestSale sale = saleWithShortHolds(20);
        atOnce(20, n -> sale.win("first-" + n));
        site.stack.daemons().forEach(Daemon::kill);
        Waiting.pause(Duration.ofSeconds(1));
        site.stack.up(_ -> {});

        eventually(() -> assertThat(sale.counts()).isEqualTo("20 20 0 0"));
        extendHolds(sale, Duration.ofHours(1));
        assertThat(atOnce(20, n -> sale.win("next-" + n))).doesNotHaveDuplicates();
        sale.assertSound();
    }

    @Test
    void aCancelledUnitIsOnSaleByTheTimeOfTheAnswer() {
        TestSale sale = site.sale(1);
        String order = sale.win("a");
        site.cancel("b", order).expect(404);

        assertThat(atOnce(5, _ -> site.cancel("a", order).get("state"))).containsOnly("cancelled");
        assertThat(sale.counts()).isEqualTo("1 1 0 0");
        String next = sale.win("a");
        assertThat(next).isNotEqualTo(order);
        assertThat(site.pay(order).get("reason")).isEqualTo("cancelled");
        site.pay(next);
        assertThat(site.cancel("a", next).verdict()).isEqualTo("409 not_held");
    }

    @Test
    void theViewIsCachedYetNeverOlderThanAnAnsweredChange() {
        TestSale sale = site.sale(30, fields -> fields.put("checkoutUrl", "https://shop.example/pay?from=sale#top"));
        atOnce(30, n -> {
            String order = sale.win("viewer-" + n);
            Supplier<Reply> view =
                    () -> Site.decided(() -> site.buyers("GET", "/api/orders/" + order, site.token("viewer-" + n)));
            Reply held = view.get();
            assertThat(held.get("checkoutUrl"))
                    .isEqualTo("https://shop.example/pay?from=sale&orderId=" + order + "#top");
            sale.orderOf("viewer-" + n);
            assertThat(view.get().get("expiresAt")).isEqualTo(held.get("expiresAt"));

            var racingReads = CompletableFuture.runAsync(() -> atOnce(4, _ -> view.get()));
            site.pay(order);
            assertThat(view.get().get("state")).isEqualTo("confirmed");
            site.refund(order, false);
            assertThat(view.get().get("state")).isEqualTo("refunded");
            return racingReads.join();
        });
    }

    @Test
    void numbersAndIdsAreNeverGivenTwiceEvenWhenRedisForgets() {
        var numbers = new ArrayList<String>();
        var ids = new ArrayList<Long>();
        for (int round = 0; round < 3; round++) {
            TestSale vouchers = site.sale(120, fields -> fields.put("price", 0));
            for (Reply order : atOnce(120, n -> site.order(vouchers.win("v" + n)))) {
                assertThat(order.get("state")).isEqualTo("confirmed");
                numbers.add(order.get("orderNumber"));
                ids.add(Long.parseLong(order.get("orderId")));
            }
            site.redis(redis -> redis.del(redis.keys("fg:order-*").toArray(String[]::new)));
        }
        assertThat(numbers)
                .doesNotHaveDuplicates()
                .allMatch(number -> number.startsWith("T-") && Long.parseLong(number.substring(2)) >= 5000);
        assertThat(ids).doesNotHaveDuplicates();
        TestSale more = site.sale(1100, fields -> fields.put("price", 0)); // more than is left of any block
        site.sendToBackend(
                "claims", more, IntStream.range(0, 1100).mapToObj(n -> "v" + n).toList());
        assertThat(5000 + Long.parseLong(site.redis(redis -> redis.get("fg:order-number"))))
                .as("ready for a restored MySQL")
                .isGreaterThan(Long.parseLong(site.sql("SELECT mark FROM counter_marks WHERE name = 'order-number'")
                        .getFirst()));
    }

    @Test
    void idsStillRiseAfterTheClockStepsBack() {
        long future = Long.parseLong(site.sql("SELECT mark + (3600 << 32) FROM counter_marks WHERE name = 'order-id'")
                .getFirst());
        site.sql("UPDATE counter_marks SET mark = ? WHERE name = 'order-id'", future);
        assertThat(Long.parseLong(site.sale(1).win("a"))).isGreaterThan(future);
    }

    @Test
    void extendedHoldsOutliveTheirDeadline() {
        TestSale sale = saleWithShortHolds(1);
        extendHolds(sale, Duration.ofHours(1));
        String order = sale.win("a");
        TestSale witness = saleWithShortHolds(1);
        String later = witness.win("a");
        eventually(() -> assertThat(site.order(later).get("state")).isEqualTo("expired"));

        assertThat(site.buyers("GET", "/api/orders/" + order, site.token("a")).get("expiresAt"))
                .isEqualTo(sale.get("").get("holdsUntil"));
        assertThat(site.pay(order).get("outcome")).isEqualTo("confirmed");
        sale.assertSound();
    }

    @Test
    void aPaymentRacingExpiryEndsOneWayOrTheOther() {
        TestSale sale = saleWithShortHolds(60);
        List<String> orders = atOnce(60, n -> sale.win("racer-" + n));
        atOnce(60, n -> {
            Instant due = Instant.parse(site.order(orders.get(n)).get("expiresAt"));
            Waiting.pause(Duration.between(Instant.now(), due.plusMillis(10L * n - 250)));
            String wanted = site.pay(orders.get(n)).get("outcome").equals("confirmed") ? "confirmed" : "expired";
            eventually(() -> assertThat(site.order(orders.get(n)).get("state")).isEqualTo(wanted));
            return wanted;
        });
        sale.assertSound();
    }

    @Test
    void aPaymentMayHaveTaxShippingOrACoupon() {
        TestSale sale = site.sale(2);
        String ann = sale.win("ann");
        String bob = sale.win("bob");

        assertThat(payWithExtra(ann, "short", 500, 499).get("reason")).isEqualTo("wrong_amount");
        assertThat(payWithExtra(ann, "taxed", 500, 500).get("outcome")).isEqualTo("confirmed");
        assertThat(payWithExtra(ann, "taxed", 500, 501).verdict()).isEqualTo("422 idempotency_conflict");
        assertThat(payWithExtra(bob, "coupon", -TestSale.PRICE, -TestSale.PRICE).get("outcome"))
                .isEqualTo("confirmed");
        assertThat(site.order(ann).json().at("/payments/0/amount").asLong()).isEqualTo(TestSale.PRICE + 500);
        sale.assertSound();
    }

    private Reply payWithExtra(String orderId, String name, long overPrice, long extra) {
        return site.admin(
                "POST",
                "/admin/orders/" + orderId + "/payments",
                Map.of(
                        "paymentId",
                        name + orderId,
                        "amount",
                        TestSale.PRICE + overPrice,
                        "extra",
                        extra,
                        "currency",
                        "USD"));
    }
}
