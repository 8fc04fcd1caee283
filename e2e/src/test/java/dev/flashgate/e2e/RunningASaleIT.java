package dev.flashgate.e2e;

import static dev.flashgate.e2e.Site.atOnce;
import static dev.flashgate.e2e.Site.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RunningASaleIT {
    private final Site site = Site.shared();

    @Test
    void pauseAndEndStopNewBuyersButNotWinnersOrPayments() {
        TestSale sale = site.sale(3);
        String first = sale.win("a");
        assertThat(sale.post("/pause", null).get("status")).isEqualTo("paused");
        assertThat(sale.buy("b").verdict()).isEqualTo("409 paused");
        assertThat(sale.orderOf("a")).isEqualTo(first);
        assertThat(site.pay(first).get("outcome")).isEqualTo("confirmed");

        sale.post("/resume", null).expect(200);
        String second = sale.win("b");
        sale.post("/end", null).expect(200);
        assertThat(sale.buy("c").verdict()).isEqualTo("410 ended");
        assertThat(sale.orderOf("b")).isEqualTo(second);
        assertThat(site.pay(second).get("outcome")).isEqualTo("confirmed");
        assertThat(sale.post("/resume", null).verdict()).isEqualTo("409 ended");
        assertThat(site.admin("GET", "/admin/log?sale=" + sale.id(), null)
                        .json()
                        .findValuesAsString("action"))
                .containsExactly("end", "resume", "pause", "create");
    }

    @Test
    void stockChangesHappenOncePerKey() {
        TestSale sale = site.sale(1, fields -> fields.put("price", 0));
        sale.win("a");
        assertThat(atOnce(5, _ -> sale.changeStock(3, "more").status())).containsOnly(200);
        assertThat(sale.counts()).isEqualTo("4 3 0 1");
        sale.win("b");

        assertThat(sale.changeStock(4, "more").verdict()).isEqualTo("422 idempotency_conflict");
        assertThat(sale.changeStock(-3, "fewer").verdict()).isEqualTo("409 not_enough_free");
        assertThat(sale.post("/stock", Map.of("delta", 1)).get("detail")).startsWith("Idempotency-Key");
        sale.changeStock(-2, "fewer").expect(200);
        assertThat(sale.buy("c").verdict()).isEqualTo("410 sold_out");

        sale.changeStock(9000, "many").expect(200);
        eventually(() -> assertThat(sale.counts()).isEqualTo("9002 9000 0 2"));
        sale.changeStock(-8999, "most").expect(200);
        assertThat(sale.counts()).isEqualTo("3 1 0 2");
        sale.assertSound();
    }

    @Test
    void editsReachThePageAndTheOrders() {
        TestSale sale = site.sale(1, fields -> fields.put("description", "Old words"));
        String order = sale.win("a");
        sale.edit("{\"title\": \"New name\", \"description\": null}").expect(200);

        assertThat(site.buyers("GET", "/s/" + sale.id() + "/", null).text())
                .contains("New name")
                .doesNotContain("Old words");
        assertThat(site.buyers("GET", "/api/orders/" + order, site.token("a")).get("title"))
                .isEqualTo("New name");
        assertThat(site.<String>redis(redis -> redis.hget(sale.key("state"), "sale")))
                .contains("New name");
        assertThat(sale.edit(Map.of("startsAt", Instant.now().plusSeconds(60).toString()))
                        .verdict())
                .isEqualTo("409 already_started");
        assertThat(sale.edit(Map.of("price", 1)).verdict()).isEqualTo("409 taken_up");
    }

    @Test
    void aFinishedSaleLeavesRedisAndItsWinnersStillGetTheirOrders() {
        TestSale sale = site.sale(3);
        String kept = sale.win("a");
        String refunded = sale.win("b");
        site.pay(kept);
        site.pay(refunded);
        sale.post("/end", null).expect(200);
        site.sql("UPDATE sales SET ended_at = ended_at - INTERVAL 2 HOUR WHERE id = ?", sale.id());
        eventually(() -> assertThat(site.sql("SELECT retired FROM sales WHERE id = ?", sale.id()))
                .containsExactly("1"));

        site.refund(refunded, true).expect(200);
        assertThat(sale.orderOf("a")).isEqualTo(kept);
        assertThat(sale.buy("b").verdict()).isEqualTo("410 ended");
        eventually(() -> assertThat(sale.status()).isEqualTo("ended"));
        assertThat(site.buyers("GET", "/api/orders/" + kept, site.token("a")).get("state"))
                .isEqualTo("confirmed");
        eventually(() -> assertThat(site.<Set<String>>redis(redis -> redis.keys(sale.key("*"))))
                .isEmpty());
        sale.assertSound();
    }
}
