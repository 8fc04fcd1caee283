package dev.flashgate.e2e;

import static dev.flashgate.e2e.Site.atOnce;
import static dev.flashgate.e2e.Site.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class CouriersIT {
    private final Site site = Site.shared();
    private final TestSale sale = site.sale(3, fields -> fields.put("delivery", "courier"));

    private String job(String buyer) {
        String order = sale.win(buyer);
        site.pay(order);
        return order;
    }

    private List<String> jobs(String courier, String subpath) {
        return site.buyers(
                        "GET",
                        "/api/deliveries" + subpath + "?limit=1000&after=" + (Long.parseLong(sale.orderOf("a")) - 1),
                        site.courierToken(courier))
                .expect(200)
                .json()
                .findValuesAsString("orderId");
    }

    @Test
    void aJobIsGrabbedGivenBackAndDelivered() {
        String order = sale.win("a");
        assertThat(site.courier("x", order, "grab").verdict()).isEqualTo("404 no_such_job");
        site.pay(order);
        assertThat(jobs("x", "")).containsExactly(order);
        assertThat(site.courier("x", order, "delivered").verdict()).isEqualTo("409 not_taken");

        assertThat(site.courier("x", order, "grab").expect(200).text()).doesNotContain("userId", "courierId");
        site.courier("x", order, "grab").expect(200);
        assertThat(List.of("grab", "release", "delivered"))
                .allMatch(action -> site.courier("y", order, action).verdict().equals("409 taken"));
        assertThat(List.of(jobs("x", ""), jobs("x", "/mine"), jobs("y", "/mine")))
                .containsExactly(List.of(), List.of(order), List.of());

        assertThat(atOnce(2, _ -> site.courier("x", order, "release").get("state")))
                .containsOnly("open");
        site.courier("y", order, "grab").expect(200);
        assertThat(atOnce(2, _ -> site.courier("y", order, "delivered").get("state")))
                .containsOnly("delivered");
        assertThat(site.courier("y", order, "release").verdict()).isEqualTo("409 delivered");
        assertThat(sale.events().stream()
                        .skip(2)
                        .map(event -> event.path("type").asString() + " "
                                + event.at("/data/courierId").asString()))
                .containsExactly("delivery.taken x", "delivery.released x", "delivery.taken y", "delivery.delivered y");
        sale.assertSound();
    }

    @Test
    void aRefundWithdrawsTheJobAndTellsWhoHadIt() {
        String order = job("a");
        site.courier("x", order, "grab").expect(200);
        site.refund(order, true).expect(200);
        assertThat(List.of("grab", "delivered"))
                .allMatch(action -> site.courier("x", order, action).verdict().equals("410 withdrawn"));
        assertThat(sale.events())
                .anyMatch(event -> event.path("type").asString().equals("delivery.withdrawn")
                        && event.at("/data/courierId").asString().equals("x"));
        sale.assertSound();

        site.sql("UPDATE deliveries SET state = 'open', courier_id = NULL WHERE order_id = " + order);
        assertThat(sale.get("/audit").json().at("/promises/delivery/breaches").toString())
                .contains("\"grabsWithoutOwnJob\":1", "\"jobsWithoutOrder\":1");
        site.sql("UPDATE deliveries SET state = 'withdrawn' WHERE order_id = " + order);
    }

    @Test
    void buyersAndCouriersTokensDoNotDoForEachOther() {
        String order = job("a");
        for (String call : List.of(
                "POST /api/deliveries/%s/grab",
                "POST /api/deliveries/%s/release", "GET /api/deliveries", "GET /api/deliveries/events")) {
            String[] parts = call.replace("%s", order).split(" ", 2);
            assertThat(site.buyers(parts[0], parts[1], site.token("a")).verdict())
                    .as(call)
                    .isEqualTo("403 forbidden");
        }
        assertThat(site.buyers("GET", "/api/orders/" + order, site.courierToken("a"))
                        .verdict())
                .isEqualTo("403 forbidden");
        assertThat(site.buyers("POST", "/api/sales/" + sale.id() + "/orders", site.courierToken("b"))
                        .verdict())
                .isEqualTo("403 forbidden");
    }

    @Test
    void aGrabWhoseLockWasLostStillLoses() throws Throwable {
        String order = job("a");
        String lock = "fg:lock:job:" + order;
        var grabs = new ArrayList<CompletableFuture<Reply>>();
        // Both read the job as open, and each gets the lock, since it is taken from the first.
        try (Connection blocker = site.stack.mysql().connect();
                var statement = blocker.createStatement()) {
            blocker.setAutoCommit(false);
            statement.execute("SELECT * FROM deliveries WHERE order_id = " + order + " FOR UPDATE");
            for (String courier : List.of("x", "y")) {
                site.redis(redis -> redis.del(lock));
                grabs.add(CompletableFuture.supplyAsync(
                        () -> site.courier(courier, order, "grab"), Thread::startVirtualThread));
                eventually(() -> assertThat((boolean) site.redis(redis -> redis.exists(lock)))
                        .isTrue());
            }
        }
        assertThat(grabs).map(grab -> grab.join().verdict()).containsExactlyInAnyOrder("200", "409 taken");
        sale.assertSound();
    }

    @Test
    void grabsGoOnWithoutRedis() throws Throwable {
        String order = job("a");
        site.without(
                "redis-1",
                () -> assertThat(atOnce(
                                50,
                                n -> site.courier("courier-" + n, order, "grab").status()))
                        .containsOnlyOnce(200)
                        .containsOnly(200, 409));
    }
}
