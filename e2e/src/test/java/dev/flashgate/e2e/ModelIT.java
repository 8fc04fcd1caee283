package dev.flashgate.e2e;

import static dev.flashgate.e2e.Site.atOnce;
import static dev.flashgate.e2e.Site.eventually;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.base.Waiting;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Random mixes of everything, side by side. What the actors were told is then held against what is stored. */
class ModelIT {
    private static final int ACTORS = 12;
    private static final int STEPS = 70;
    private static final int BUYERS = 40;
    private static final int STOCK = 15;

    private record Win(String buyer, String orderId) {}

    private final Site site = Site.shared();
    private final List<Win> wins = new CopyOnWriteArrayList<>();
    private final Map<String, String> paymentOutcomes = new ConcurrentHashMap<>();
    private final Set<String> cancelled = ConcurrentHashMap.newKeySet();
    private final Map<String, Boolean> restockByRefunded = new ConcurrentHashMap<>();
    private final AtomicInteger stockChange = new AtomicInteger();

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void thePromisesHold(int seed) {
        TestSale sale = site.sale(
                STOCK,
                fields -> fields.put("holdSeconds", 1).put("graceSeconds", 0).put("maxHolds", 1000));
        atOnce(ACTORS, actor -> {
            var random = new Random(seed * 1000L + actor);
            for (int step = 0; step < STEPS; step++) {
                act(sale, random, sale.id() + "-" + actor + "-" + step);
                Waiting.pause(Duration.ofMillis(random.nextInt(60)));
            }
            return actor;
        });
        sale.post("/resume", null);
        sale.winAtLast(restockForOneMore(sale));
        eventually(() -> assertThat(sale.get("").get("held")).isEqualTo("0"));

        Map<String, JsonNode> orders = wins.stream()
                .map(Win::orderId)
                .distinct()
                .collect(toMap(id -> id, id -> site.order(id).json()));
        checkWins(sale, orders);
        checkPayments(sale, orders);
        checkHistory(sale);
        checkStock(sale);
        sale.assertSound();
    }

    private String restockForOneMore(TestSale sale) {
        sale.changeStock(1, "last").expect(200);
        stockChange.incrementAndGet();
        return "left to expire";
    }

    private void act(TestSale sale, Random random, String key) {
        int dice = random.nextInt(100);
        Win win = wins.isEmpty() ? null : wins.get(Math.max(0, wins.size() - 1 - random.nextInt(30)));
        if (win == null || dice < 45) {
            String buyer = "buyer-" + random.nextInt(BUYERS);
            Reply reply = sale.buy(buyer);
            if (reply.status() < 300) {
                wins.add(new Win(buyer, reply.get("orderId")));
            } else {
                assertThat(reply.verdict()).isIn("409 all_held", "409 paused", "410 sold_out");
            }
        } else if (dice < 62) {
            long amount = random.nextInt(5) == 0 ? 1 : TestSale.PRICE;
            List<String> outcomes = atOnce(
                    2, _ -> site.pay(win.orderId, key, amount).expect(200).get("outcome"));
            assertThat(outcomes).containsOnly(outcomes.getFirst());
            paymentOutcomes.put(key, outcomes.getFirst());
        } else if (dice < 72) {
            if (site.cancel(win.buyer, win.orderId).status() == 200) {
                cancelled.add(win.orderId);
            }
        } else if (dice < 88) {
            boolean restock = win.orderId.hashCode() % 4 != 0;
            if (site.refund(win.orderId, restock).status() == 200) {
                restockByRefunded.put(win.orderId, restock);
            }
        } else if (dice < 96) {
            int delta = random.nextBoolean() ? 2 : -random.nextInt(1, 3);
            if (sale.changeStock(delta, key).status() == 200) {
                stockChange.addAndGet(delta);
            }
        } else {
            sale.post("/pause", null).expect(200);
            sale.post("/resume", null).expect(200);
        }
    }

    /** P3 and P4: every win is stored for its buyer, and a live one is still the answer. */
    private void checkWins(TestSale sale, Map<String, JsonNode> orders) {
        for (Win win : Set.copyOf(wins)) {
            JsonNode order = orders.get(win.orderId);
            String state = order.path("state").asString();
            assertThat(order.path("userId").asString()).isEqualTo(win.buyer);
            assertThat(state.equals("cancelled")).isEqualTo(cancelled.contains(win.orderId));
            assertThat(state.equals("refunded")).isEqualTo(restockByRefunded.containsKey(win.orderId));
            if (state.equals("confirmed")) {
                assertThat(sale.winAtLast(win.buyer)).isEqualTo(win.orderId);
            }
        }
    }

    /** P6: each payment is stored as it was answered, and each paid order has exactly one that confirmed it. */
    private void checkPayments(TestSale sale, Map<String, JsonNode> orders) {
        var stored = new HashMap<String, String>();
        orders.values().forEach(order -> {
            order.path("payments")
                    .forEach(payment -> stored.put(
                            payment.path("paymentId").asString(),
                            payment.path("outcome").asString()));
            assertThat(Collections.frequency(order.path("payments").findValuesAsString("outcome"), "confirmed"))
                    .isEqualTo(order.path("state").asString().matches("confirmed|refunded") ? 1 : 0);
        });
        assertThat(stored).isEqualTo(paymentOutcomes).containsValues("confirmed", "refund_due");
        assertThat(sale.get("/audit").get("refundsOwed"))
                .isEqualTo("" + Collections.frequency(stored.values(), "refund_due"));
    }

    /** P2 at every moment: in commit order, nobody wins while holding an order. */
    private void checkHistory(TestSale sale) {
        var live = new HashMap<String, String>();
        for (JsonNode event : sale.events()) {
            String buyer = event.at("/data/userId").asString();
            String orderId = event.at("/data/orderId").asString();
            switch (event.path("type").asString()) {
                case "order.held" -> assertThat(live.put(buyer, orderId)).isNull();
                case "order.confirmed" -> assertThat(live).containsEntry(buyer, orderId);
                case "payment.refund_due" -> {}
                default -> assertThat(live.remove(buyer)).isEqualTo(orderId);
            }
        }
        assertThat(live.entrySet()).map(Object::toString).hasSameElementsAs(sale.liveRows());
    }

    /** P1 and P5: exactly the units that the actors left unsold can still be won, and not one more. */
    private void checkStock(TestSale sale) {
        int stock = STOCK + stockChange.get() - Collections.frequency(restockByRefunded.values(), false);
        int free = stock - sale.liveRows().size();
        sale.keepHolds();
        assertThat(atOnce(free + 5, n -> sale.buy("last-" + n).status()))
                .filteredOn(status -> status < 300)
                .hasSize(free);
        assertThat(sale.liveRows()).hasSize(stock);
    }
}
