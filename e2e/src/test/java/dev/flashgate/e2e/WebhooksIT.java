package dev.flashgate.e2e;

import static dev.flashgate.e2e.Site.atOnce;
import static dev.flashgate.e2e.Site.eventually;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class WebhooksIT {
    private final Site site = Site.shared();
    private Receiver shop;

    @BeforeEach
    void openShop() throws Exception {
        shop = new Receiver(site);
    }

    @AfterEach
    void closeShop() {
        shop.close();
    }

    private TestSale sale(int stock) {
        return site.sale(stock, fields -> fields.put("webhookUrl", shop.url()));
    }

    private void assertAllDelivered(TestSale sale, int count) {
        List<String> feedIds =
                sale.events().stream().map(event -> event.path("id").asString()).toList();
        assertThat(feedIds).hasSize(count).doesNotHaveDuplicates();
        eventually(() -> assertThat(shop.acceptedIds()).hasSameElementsAs(feedIds));
        eventually(() -> assertThat(sale.get("/webhooks/failed").json()).isEmpty());
    }

    @Test
    void everyChangeArrivesSignedAndMatchesTheFeed() {
        TestSale sale = sale(2);
        String paid = sale.win("买家");
        site.pay(paid);
        site.pay(paid, "again-" + paid, TestSale.PRICE);
        site.refund(paid, true);
        site.cancel("b", sale.win("b"));

        assertAllDelivered(sale, 6);
        assertThat(sale.events())
                .map(event -> event.path("type").asString() + " "
                        + event.at("/data/state").asString())
                .containsExactly(
                        "order.held held",
                        "order.confirmed confirmed",
                        "payment.refund_due confirmed",
                        "order.refunded refunded",
                        "order.held held",
                        "order.cancelled cancelled");
        shop.calls.forEach(call ->
                ApiDescription.checkBody(ApiDescription.SPEC.at("/components/schemas/Event"), call.event(), call.id()));
        assertThat(shop.calls)
                .anyMatch(call -> call.event().at("/data/userId").asString().equals("买家"));
    }

    @Test
    void aReceiverThatFailsHalfwayGetsTheSameIdsAgain() {
        Set<JsonNode> seen = ConcurrentHashMap.newKeySet();
        int[] firstAnswers = {204, 500, 0, 307};
        var turn = new AtomicInteger();
        shop.answer = event -> seen.add(event) ? firstAnswers[turn.getAndIncrement() % firstAnswers.length] : 204;
        TestSale sale = sale(40);
        atOnce(40, n -> sale.win("buyer-" + n));

        assertAllDelivered(sale, 40);
        assertThat(shop.calls).hasSizeGreaterThanOrEqualTo(70);
        assertThat(shop.calls.stream()
                        .collect(groupingBy(Receiver.Call::event, Collectors.mapping(Receiver.Call::id, toSet()))))
                .hasSize(40)
                .allSatisfy((_, ids) -> assertThat(ids).hasSize(1));
        assertThat(shop.redirectsFollowed).hasValue(0);
    }

    @Test
    void deliveriesThatUsedUpTheirRetriesAreListedAndCanBeReplayed() {
        shop.answer = _ -> 500;
        TestSale sale = sale(3);
        atOnce(3, n -> sale.win("buyer-" + n));
        eventually(() -> {
            site.sql(
                    "UPDATE webhook_retries JOIN sales USING (sale_no) SET attempts = 12, due_at = UTC_TIMESTAMP() WHERE id = ? AND attempts < 12",
                    sale.id());
            assertThat(sale.get("/webhooks/failed").json())
                    .hasSize(3)
                    .noneMatch(failure -> failure.has("nextAttemptAt"));
        });
        JsonNode first = sale.get("/webhooks/failed").json().get(0);
        assertThat(first.path("lastError").asString()).isEqualTo("HTTP 500");

        shop.answer = _ -> 204;
        sale.post("/webhooks/failed/" + first.path("id").asString() + "/replay", null)
                .expect(200);
        eventually(() -> assertThat(sale.get("/webhooks/failed").json()).hasSize(2));
        assertThat(sale.post("/webhooks/replay", null).get("replayed")).isEqualTo("2");
        assertAllDelivered(sale, 3);
    }

    @Test
    void aShopThatHangsHoldsUpNeitherItsSaleNorAnotherShop() throws Exception {
        var release = new CompletableFuture<Integer>();
        shop.answer = _ -> release.join();
        TestSale sale = sale(50);
        atOnce(50, n -> site.pay(sale.win("buyer-" + n)).expect(200));
        try (var other = new Receiver(site)) {
            site.sale(1, fields -> fields.put("webhookUrl", other.url())).win("a");
            eventually(() -> assertThat(other.calls).isNotEmpty());
        }
        assertThat(shop.calls).isEmpty();

        release.complete(204);
        assertAllDelivered(sale, 100);
    }

    @Test
    void aReaderThatFollowsTheFeedDuringASaleMissesNothing() {
        TestSale sale = site.sale(150);
        var selling = CompletableFuture.supplyAsync(() -> atOnce(150, n -> site.pay(sale.win("buyer-" + n))));
        var ids = new ArrayList<String>();
        String cursor = "1-0";
        for (boolean more = true; more; ) {
            boolean over = selling.isDone();
            JsonNode page = sale.get("/events?limit=11&after=" + cursor).json();
            page.path("events").forEach(event -> ids.add(event.path("id").asString()));
            cursor = page.path("next").asString();
            more = !over || !page.path("events").isEmpty();
        }
        assertThat(ids).hasSize(300).doesNotHaveDuplicates();
    }
}
