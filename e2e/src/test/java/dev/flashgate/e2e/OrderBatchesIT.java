package dev.flashgate.e2e;

import static dev.flashgate.e2e.Site.atOnce;
import static dev.flashgate.e2e.Site.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Reads, cancellations and refunds, which share batches with others' calls. */
class OrderBatchesIT {
    private final Site site = Site.shared();

    @Test
    void aBuyerIsToldTheirLiveOrderOrElseTheirLatest() {
        TestSale sale = site.sale(2);
        assertThat(sale.newestOrder("a").verdict()).isEqualTo("404 no_such_order");
        assertThat(sale.counts()).isEqualTo("2 2 0 0");

        String first = sale.win("a");
        assertThat(newest(sale, "a")).isEqualTo(first + " held");
        site.admin("POST", "/admin/orders/" + first + "/cancel", null).expect(200);
        assertThat(newest(sale, "a")).isEqualTo(first + " cancelled");
        String second = sale.win("a");
        site.pay(second);
        assertThat(newest(sale, "a")).isEqualTo(second + " confirmed");
        site.refund(second, true);
        assertThat(newest(sale, "a")).isEqualTo(second + " refunded");
        assertThat(site.sale(1).newestOrder("a").verdict()).isEqualTo("404 no_such_order");

        site.redis(redis -> redis.del(sale.key("spent")));
        assertThat(newest(sale, "a")).isEqualTo(second + " refunded");
        sale.assertSound();
    }

    @Test
    void whoeverNeverHadAnOrderIsAnsweredWithoutABackend() throws Throwable {
        TestSale sale = site.sale(1);
        sale.win("a");
        site.frozen(
                "backend-1",
                () -> assertThat(site.buyers("GET", "/api/sales/" + sale.id() + "/orders/mine", site.token("b"))
                                .verdict())
                        .isEqualTo("404 no_such_order"));
    }

    @Test
    void eachCallOfAMixedCrowdGetsItsOwnAnswer() {
        List<TestSale> sales = List.of(site.sale(20), site.sale(20), site.sale(20));
        List<String> orders = atOnce(60, n -> sales.get(n % 3).win("mixed-" + n));
        atOnce(30, n -> site.pay(orders.get(n)).expect(200));

        // Each order gets two calls that end it, and one from a stranger.
        List<Reply> replies = atOnce(180, call -> {
            int n = call / 3;
            return call % 3 == 2
                    ? site.cancel("stranger-" + n, orders.get(n))
                    : n < 30 ? site.refund(orders.get(n), n < 15) : site.cancel("mixed-" + n, orders.get(n));
        });
        for (int n = 0; n < 60; n++) {
            List<Reply> own = replies.subList(3 * n, 3 * n + 2);
            assertThat(own)
                    .map(reply -> reply.get("orderId") + " " + reply.get("state"))
                    .containsOnly(orders.get(n) + (n < 30 ? " refunded" : " cancelled"));
            assertThat(own)
                    .map(reply -> reply.get("changed"))
                    .containsExactlyInAnyOrderElementsOf(n < 30 ? List.of("true", "false") : List.of("", ""));
            assertThat(replies.get(3 * n + 2).verdict()).isEqualTo("404 no_such_order");
        }
        assertThat(atOnce(
                        60,
                        n -> site.order(orders.get(n)).json().path("payments").size()))
                .isEqualTo(IntStream.range(0, 60).mapToObj(n -> n < 30 ? 1 : 0).toList());
        for (TestSale sale : sales) {
            assertThat(sale.counts()).isEqualTo("15 15 0 0");
            sale.assertSound();
        }
    }

    @Test
    void aLockedSaleHoldsUpOnlyItsOwnCancellations() throws Throwable {
        TestSale stalled = site.sale(8);
        TestSale other = site.sale(8);
        List<String> waiting = atOnce(8, n -> stalled.win("stalled-" + n));
        List<String> passing = atOnce(8, n -> other.win("passing-" + n));
        var cancelling = new ArrayList<CompletableFuture<Reply>>();
        stalled.withClaimsBlocked(() -> {
            IntStream.range(0, 8)
                    .forEach(n -> cancelling.add(CompletableFuture.supplyAsync(
                            () -> site.cancel("stalled-" + n, waiting.get(n)), Thread::startVirtualThread)));
            eventually(() -> assertThat(site.sql("SELECT 1 FROM performance_schema.data_lock_waits"))
                    .isNotEmpty());
            atOnce(
                    8,
                    n -> site.buyers("POST", "/api/orders/" + passing.get(n) + "/cancel", site.token("passing-" + n))
                            .expect(200));
        });
        assertThat(cancelling).map(reply -> reply.join().get("state")).containsOnly("cancelled");
        stalled.assertSound();
    }

    private static String newest(TestSale sale, String buyer) {
        Reply order = sale.newestOrder(buyer).expect(200);
        return order.get("orderId") + " " + order.get("state");
    }
}
