package dev.flashgate.e2e;

import static dev.flashgate.e2e.Site.atOnce;
import static dev.flashgate.e2e.Site.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Payments that were made in time and are reported late. */
class LatePaymentsIT {
    private final Site site = Site.shared();

    private TestSale sale(int stock, Consumer<ObjectNode> changes) {
        return site.sale(
                stock, fields -> changes.accept(fields.put("holdSeconds", 1).put("graceSeconds", 0)));
    }

    private String lapsed(String order) {
        eventually(() -> assertThat(site.order(order).get("state")).isEqualTo("expired"));
        return order;
    }

    private Reply report(String order, String paymentId, Object paidAt) {
        return Site.decided(() -> site.admin(
                "POST",
                "/admin/orders/" + order + "/payments",
                Map.of(
                        "paymentId",
                        paymentId,
                        "amount",
                        TestSale.PRICE,
                        "currency",
                        "USD",
                        "paidAt",
                        paidAt.toString())));
    }

    private Reply reportAsInTime(String order) {
        return report(order, "pay-" + order, site.order(order).get("expiresAt"));
    }

    @Test
    void anExpiredOrderIsReplacedOnceEvenAfterTheSaleHasEnded() {
        TestSale sale = sale(2, fields -> fields.put("delivery", "courier"));
        String old = lapsed(sale.win("a"));
        sale.post("/end", null).expect(200);

        List<Reply> answers = atOnce(8, _ -> reportAsInTime(old));
        String replacement = answers.getFirst().get("orderId");
        assertThat(answers)
                .allMatch(answer -> answer.get("outcome").equals("confirmed")
                        && answer.get("orderId").equals(replacement));
        assertThat(sale.liveRows()).containsExactly("a=" + replacement);
        assertThat(sale.counts()).isEqualTo("2 1 0 1");
        assertThat(sale.orderOf("a")).isEqualTo(replacement).isNotEqualTo(old);
        assertThat(site.buyers("GET", "/api/orders/" + old, site.token("a")).get("replacedBy"))
                .isEqualTo(replacement);
        assertThat(site.order(old).json().at("/payments/0/orderId").asString()).isEqualTo(replacement);
        JsonNode event = sale.events().getLast();
        assertThat(event.path("type").asString()).isEqualTo("order.confirmed");
        assertThat(event.at("/data/replaces").asString()).isEqualTo(old);

        assertThat(report(old, "again-" + old, site.order(old).get("expiresAt")).get("reason"))
                .isEqualTo("second");
        assertThat(site.pay(old).verdict()).isEqualTo("422 idempotency_conflict");
        sale.assertSound();
    }

    @Test
    void withoutAFreeUnitOrOutsideTheHoldARefundIsOwed() {
        TestSale sale = sale(4, _ -> {});
        List<String> orders = atOnce(4, n -> sale.win("buyer-" + n)).stream()
                .map(this::lapsed)
                .toList();
        sale.keepHolds();
        sale.win("buyer-0");
        sale.win("newcomer");

        assertThat(report(
                                orders.get(1),
                                "future-" + orders.get(1),
                                Instant.now().plusSeconds(60))
                        .get("detail"))
                .isEqualTo("paidAt: is in the future");
        assertThat(report(orders.get(1), "late-" + orders.get(1), Instant.now()).get("reason"))
                .isEqualTo("late");
        assertThat(reportAsInTime(orders.getFirst()).get("reason"))
                .as("has a live order")
                .isEqualTo("late");
        assertThat(atOnce(3, n -> reportAsInTime(orders.get(n + 1)).get("reason")))
                .containsExactlyInAnyOrder("", "", "late");
        assertThat(sale.counts()).isEqualTo("4 0 2 2");
        sale.assertSound();
    }

    @Test
    void lateReportsRacingNewBuyersOversellNothing() {
        TestSale sale = sale(40, _ -> {});
        List<String> orders = atOnce(40, n -> sale.win("first-" + n)).stream()
                .map(this::lapsed)
                .toList();
        sale.keepHolds();
        List<Boolean> served = atOnce(
                80,
                n -> n % 2 == 0
                        ? reportAsInTime(orders.get(n / 2)).get("outcome").equals("confirmed")
                        : sale.buy("next-" + n).status() < 300);
        assertThat(served).filteredOn(won -> won).hasSize(40);
        assertThat(sale.liveRows()).hasSize(40);
        sale.assertSound();
    }

    @Test
    void aDrawsWinnerIsReplacedToo() {
        TestSale draw = sale(1, fields -> fields.put("mode", "draw"));
        draw.enter("a").expect(201);
        draw.closeEntries();
        eventually(() -> assertThat(draw.standing("a").get("state")).isEqualTo("won"));
        String replacement =
                reportAsInTime(lapsed(draw.standing("a").get("orderId"))).get("orderId");
        assertThat(draw.liveRows()).containsExactly("a=" + replacement);
        assertThat(draw.standing("a").get("orderId")).isEqualTo(replacement);
        draw.assertSound();
    }
}
