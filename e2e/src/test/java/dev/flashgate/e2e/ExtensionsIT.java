package dev.flashgate.e2e;

import static dev.flashgate.e2e.Site.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ExtensionsIT {
    private static final Duration HOLD = Duration.ofMinutes(10);

    private final Site site = Site.shared();

    @Test
    void theAnswerCountsTheHoldsThatMoved() {
        TestSale sale = site.sale(10, fields -> fields.put("maxPerBuyer", 2));
        assertThat(extend(sale, Instant.now().plusSeconds(60))).isZero();
        String first = sale.win("a", "?quantity=2");
        site.pay(sale.win("paid"));
        site.cancel("gone", sale.win("gone"));
        String second = sale.win("b");
        assertThat(extend(sale, deadline(second))).isOne();
        assertThat(deadline(first)).isEqualTo(deadline(second));

        Instant tomorrow = Instant.now().plus(Duration.ofDays(1));
        assertThat(extend(sale, tomorrow)).isEqualTo(2);
        assertThat(extend(sale, tomorrow)).isZero();
        assertThat(extend(sale, tomorrow.minusSeconds(3600))).isZero();
        assertThat(deadline(first)).isAfter(tomorrow.minusSeconds(1));
    }

    @Test
    void shorteningLeavesAFullHoldAndNeverAddsTime() {
        TestSale sale = site.sale(2);
        String order = sale.win("a");
        Instant own = deadline(order);
        assertThat(shorten(sale)).isZero();
        extend(sale, Instant.now().plusSeconds(60));
        assertThat(shorten(sale)).isZero();
        assertThat(deadline(order)).isEqualTo(own);

        extend(sale, Instant.now().plus(Duration.ofDays(29)));
        Instant asked = Instant.now().minusMillis(1);
        assertThat(Cli.operate(site, "sale", "shorten-holds", sale.id(), "--json")
                        .json()
                        .path("shortened")
                        .asInt())
                .isOne();
        Instant shortened = deadline(order);
        assertThat(shortened).isBetween(asked.plus(HOLD), Instant.now().plus(HOLD));
        assertThat(shorten(sale)).isZero();
        assertThat(deadline(order)).isEqualTo(shortened);
        assertThat(site.sql("SELECT action FROM operator_log WHERE sale_id = ? ORDER BY id", sale.id()))
                .containsExactly("create", "extend-holds", "extend-holds", "shorten-holds");
    }

    @Test
    void aHoldExpiresAfterItsShortenedExtension() {
        TestSale sale = site.sale(1, fields -> fields.put("holdSeconds", 1).put("graceSeconds", 0));
        sale.keepHolds();
        String order = sale.win("a");
        assertThat(shorten(sale)).isOne();
        eventually(() -> assertThat(site.order(order).get("state")).isEqualTo("expired"));
        sale.assertSound();
    }

    private static int extend(TestSale sale, Instant until) {
        return Integer.parseInt(sale.post("/extend-holds", Map.of("until", until.toString()))
                .expect(200)
                .get("extended"));
    }

    private static int shorten(TestSale sale) {
        return Integer.parseInt(sale.post("/shorten-holds", null).expect(200).get("shortened"));
    }

    private Instant deadline(String order) {
        return Instant.parse(site.order(order).get("expiresAt"));
    }
}
