package dev.flashgate.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.base.Json;
import dev.flashgate.client.Tokens;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Hoarders, blocked buyers and required claims, and what the operator can tell a buyer afterwards. */
class BarsIT {
    private final Site site = Site.shared();
    private final String buyer = "bärred/" + UUID.randomUUID();
    private final String inPath = URLEncoder.encode(buyer, UTF_8);

    private String reasonIn(TestSale sale) {
        return site.admin("GET", "/admin/buyers/" + inPath + "?sale=" + sale.id(), null)
                .expect(200)
                .json()
                .path("sales")
                .valueStream()
                .filter(each -> each.path("saleId").asString().equals(sale.id()))
                .findAny()
                .orElseThrow()
                .path("reason")
                .asString();
    }

    private String byMysql(TestSale sale) {
        return site.askBackend("claims", sale, Map.of("buyers", List.of(buyer)))
                .get(0)
                .asString();
    }

    private Reply takeBack(String orderId, Object body) {
        return site.admin("POST", "/admin/orders/" + orderId + "/cancel", body);
    }

    @Test
    void threeHoldsThatWereGivenUpAreTheLast() {
        TestSale sale = site.sale(1, fields -> fields.put("holdSeconds", 1).put("graceSeconds", 0));
        assertThat(reasonIn(sale)).isEqualTo("no_record");
        String lapsed = sale.win(buyer);
        Site.eventually(() -> assertThat(reasonIn(sale)).isEqualTo("order_expired"));
        sale.keepHolds();
        site.cancel(buyer, sale.winAtLast(buyer)).expect(200);

        // Neither of these two counts.
        assertThat(takeBack(sale.win(buyer), null).expect(200).get("takenBack")).isEqualTo("true");
        assertThat(reasonIn(sale)).isEqualTo("order_taken_back");
        assertThat(sale.events().getLast().path("data").path("takenBack").asBoolean())
                .isTrue();
        String paid = sale.win(buyer);
        site.pay(paid);
        assertThat(takeBack(paid, null).verdict()).isEqualTo("409 not_held");
        site.refund(paid, true).expect(200);
        site.cancel(buyer, sale.win(buyer)).expect(200);

        assertThat(sale.buy(buyer).verdict()).isEqualTo("403 too_many_holds");
        assertThat(byMysql(sale) + reasonIn(sale)).isEqualTo("too_many_holds".repeat(2));

        // Nor does one that turns out to have been paid in time.
        Reply late = site.admin(
                "POST",
                "/admin/orders/" + lapsed + "/payments",
                Map.of(
                        "paymentId",
                        lapsed,
                        "amount",
                        TestSale.PRICE,
                        "currency",
                        "USD",
                        "paidAt",
                        site.order(lapsed).get("createdAt")));
        site.refund(late.get("orderId"), true).expect(200);
        sale.win(buyer);
        sale.assertSound();
    }

    @Test
    void aBlockCoversSalesLinesAndDrawsUntilItIsLifted() {
        TestSale sale = site.sale(1);
        TestSale kept = site.sale(1);
        TestSale line = site.line(1, _ -> {});
        TestSale draw = site.sale(2, fields -> fields.put("mode", "draw"));
        TestSale later = site.line(1, _ -> {});
        String keptOrder = kept.win(buyer);
        draw.enter(buyer).expect(201);
        line.enter(buyer).expect(201);

        takeBack(sale.win(buyer), Map.of("block", true)).expect(200);

        assertThat(sale.buy(buyer).verdict()).isEqualTo("403 blocked");
        assertThat(byMysql(sale)).isEqualTo("blocked");
        assertThat(kept.orderOf(buyer)).isEqualTo(keptOrder);
        draw.closeEntries();
        draw.awaitStanding(buyer, "lost blocked");
        line.openNow();
        line.enter("next").expect(201);
        line.awaitStanding("next", "admitted");
        Site.eventually(() ->
                assertThat(later.click(buyer).verdict()).as("by the edge alone").isEqualTo("403 blocked"));
        assertThat(line.buy(buyer).verdict()).isEqualTo("403 blocked");
        assertThat(Stream.of(kept, line, draw).map(this::reasonIn)).containsExactly("has_order", "blocked", "blocked");
        draw.assertSound();

        site.admin("DELETE", "/admin/blocked/" + inPath, null).expect(200);
        Site.eventually(() -> sale.win(buyer));
    }

    @Test
    void aFileIsBlockedWholeOrNotAtAll() {
        String file = "user_id\n" + buyer + "\nAnn@Shop.example\n";
        site.sql("UPDATE block_list SET size = size + 99999");
        Reply full = site.admin("POST", "/admin/blocked", file);
        site.sql("UPDATE block_list SET size = size - 99999");
        assertThat(full.verdict()).isEqualTo("409 block_list_full");

        assertThat(site.admin("POST", "/admin/blocked", file).expect(200).get("added"))
                .isEqualTo("2");
        assertThat(site.admin("GET", "/admin/blocked?limit=1000", null).text()).contains(buyer, "Ann@Shop.example");
    }

    @Test
    void aSaleCanRequireClaimsOfTheToken() {
        TestSale sale = site.sale(
                5,
                fields -> fields.set("requires", Json.MAPPER.readTree("{\"tier\": [\"gold\", 7], \"human\": true}")));
        BiFunction<String, Map<String, ?>, String> click = (who, claims) -> Site.decided(() -> site.buyers(
                        "POST",
                        "/api/sales/" + sale.id() + "/orders",
                        new Tokens(site.keys.tokenSecret()).sign(who, Duration.ofHours(1), claims)))
                .verdict();

        assertThat(List.<Map<String, ?>>of(
                        Map.of(),
                        Map.of("tier", "gold"),
                        Map.of("tier", "gold", "human", "true"),
                        Map.of("tier", "7", "human", true),
                        Map.of("tier", Map.of("gold", true), "human", true)))
                .map(claims -> click.apply("ann", claims))
                .containsOnly("403 not_eligible");
        assertThat(click.apply("ann", Map.of("tier", "gold", "human", true))).isEqualTo("201");
        assertThat(click.apply("bob", Map.of("tier", List.of("new", 7), "human", true)))
                .isEqualTo("201");
        assertThat(click.apply("ann", Map.of())).as("asking again").isEqualTo("200");

        sale.edit("{\"requires\": null}").expect(200);
        sale.win("eve");
    }
}
