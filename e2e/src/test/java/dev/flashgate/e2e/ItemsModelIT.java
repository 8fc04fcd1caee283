package dev.flashgate.e2e;

import static dev.flashgate.e2e.Site.eventually;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded steps, one after another, whose every answer a model of the stock foretells. */
class ItemsModelIT {
    private static final int LIMIT = 4;
    private static final int ITEMS = 3;
    private static final int STEPS = 120;

    private record Order(String id, List<Integer> items, boolean paid) {}

    private final Site site = Site.shared();
    private final int[] stock = {6, 3, 9};
    private final Map<String, Order> orders = new TreeMap<>();
    private final Set<String> seen = new TreeSet<>();
    private TestSale sale;
    private Random random;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void theStackAnswersAsTheModelDoes(int seed) {
        random = new Random(seed);
        sale = site.saleOfSizes(
                LIMIT,
                IntStream.of(stock).boxed().toList(),
                fields -> fields.put("holdSeconds", 1).put("graceSeconds", 0));
        sale.keepHolds();
        for (int step = 1; step <= STEPS; step++) {
            act(step + "-" + random.nextInt(3), "buyer-" + random.nextInt(12));
            if (step == STEPS / 2) {
                letHoldsLapse();
            }
            eventually(() -> assertThat(sale.countsByItem())
                    .isEqualTo(IntStream.range(0, ITEMS)
                            .mapToObj(item -> "%s %d %d %d %d"
                                    .formatted(
                                            Site.SIZES.get(item),
                                            stock[item],
                                            free(item),
                                            units(item, false),
                                            units(item, true)))
                            .toList()));
        }
        assertThat(seen).contains("200", "201", "409 not_enough", "409 all_held");
        sale.assertSound();
    }

    private void act(String key, String buyer) {
        Order order = orders.get(buyer);
        int dice = random.nextInt(10);
        if (dice == 0) {
            changeStock(random.nextInt(ITEMS), random.nextBoolean() ? 2 : -random.nextInt(1, 3), key);
        } else if (order == null || dice < 3) {
            buy(
                    buyer,
                    random.ints(random.nextInt(1, LIMIT + 1), 0, ITEMS)
                            .sorted()
                            .boxed()
                            .toList());
        } else if (order.paid) {
            boolean restock = dice > 4;
            site.refund(orders.remove(buyer).id, restock).expect(200);
            order.items.forEach(item -> stock[item] -= restock ? 0 : 1);
        } else if (dice < 7) {
            assertThat(site.pay(order.id, "pay-" + order.id, TestSale.PRICE * order.items.size())
                            .get("outcome"))
                    .isEqualTo("confirmed");
            orders.put(buyer, new Order(order.id, order.items, true));
        } else {
            site.cancel(buyer, orders.remove(buyer).id).expect(200);
        }
    }

    private void buy(String buyer, List<Integer> wish) {
        Reply reply = sale.buy(buyer, wish.stream().map(Site.SIZES::get).collect(joining(",", "?items=", "")));
        seen.add(reply.verdict());
        Optional<Integer> lacking = wish.stream()
                .filter(item -> Collections.frequency(wish, item) > free(item))
                .findFirst();
        if (orders.containsKey(buyer)) {
            assertThat(reply.expect(200).get("orderId")).isEqualTo(orders.get(buyer).id);
        } else if (lacking.isEmpty()) {
            orders.put(buyer, new Order(reply.expect(201).get("orderId"), wish, false));
        } else {
            int item = lacking.get();
            assertThat(reply.get("item")).isEqualTo(Site.SIZES.get(item));
            assertThat(reply.verdict() + reply.get("free"))
                    .isEqualTo(
                            free(item) > 0
                                    ? "409 not_enough" + free(item)
                                    : units(item, false) > 0 ? "409 all_held" : "410 sold_out");
        }
    }

    private void changeStock(int item, int delta, String key) {
        boolean possible = free(item) + delta >= 0;
        sale.changeStock(Map.of("delta", delta, "item", Site.SIZES.get(item)), key)
                .expect(possible ? 200 : 409);
        stock[item] += possible ? delta : 0;
    }

    private void letHoldsLapse() {
        site.sql("UPDATE sales SET holds_until = NULL, revision = revision + 1 WHERE id = ?", sale.id());
        eventually(() -> assertThat(sale.get("").get("held")).isEqualTo("0"));
        orders.values().removeIf(order -> !order.paid);
        sale.keepHolds();
    }

    private int free(int item) {
        return stock[item] - units(item, true) - units(item, false);
    }

    private int units(int item, boolean paid) {
        return orders.values().stream()
                .filter(order -> order.paid == paid)
                .mapToInt(order -> Collections.frequency(order.items, item))
                .sum();
    }
}
