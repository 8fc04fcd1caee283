package dev.flashgate.loadtest.bench;

import static java.util.stream.Collectors.joining;

import dev.flashgate.base.Table;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Sales with items, each beside the same work in a sale without any. */
final class ItemWork {
    private static final String ONE_PRODUCT = "Wins without items";
    private static final int SIZES = 12;
    private static final int MOST_ITEMS = 500;
    private static final int LARGEST_BASKET = 4;

    private final Rig rig;
    private final Wrk wrk;
    private final Scores scores = new Scores();
    private final Workloads work;
    private final Random random = new Random(1);

    ItemWork(Rig rig, Wrk wrk) {
        this.rig = rig;
        this.wrk = wrk;
        work = new Workloads(rig, wrk, scores);
    }

    String run(int rounds) throws IOException {
        work.plainNginx();
        work.wins("Wins, first sale after start-up");
        wins("Units in baskets, first sale", SIZES, LARGEST_BASKET);
        String soldOut = work.sellOut();
        for (int round = 1; round <= rounds; round++) {
            System.err.println("Round " + round + " of " + rounds);
            work.statusPolls(work.wins(ONE_PRODUCT));
            work.refusals(soldOut);
            wins("Wins over 12 sizes", SIZES, 1);
            wins("Units in baskets of 1 to 4", SIZES, LARGEST_BASKET);
            wins("Wins over 500 items", MOST_ITEMS, 1);
            turnAway(SIZES);
            turnAway(MOST_ITEMS);
        }
        var rows = new ArrayList<>(List.of(List.of("Work", "of the same without items")));
        BiConsumer<String, String> compare =
                (name, plain) -> rows.add(List.of(name, "%.2f".formatted(scores.ratio(name, plain))));
        Stream.of("Wins over 12 sizes", "Units in baskets of 1 to 4", "Wins over 500 items")
                .forEach(name -> compare.accept(name, ONE_PRODUCT));
        for (int items : List.of(SIZES, MOST_ITEMS)) {
            compare.accept(refusalsOf(items), Workloads.REFUSALS);
            compare.accept(pollsOf(items), Workloads.POLLS);
        }
        return scores.table() + "\n\n" + Table.of(rows);
    }

    private void wins(String name, int items, int largestBasket) throws IOException {
        int stockOfEach = work.ampleStock() * (largestBasket > 1 ? 2 : 1) / items;
        String sale = createSale(items, largestBasket, _ -> stockOfEach);
        Path clicks =
                work.clicks(() -> sale + "/orders" + query(random.ints(1 + random.nextInt(largestBasket), 0, items)));
        work.plainNginx();
        Wrk.Result load = work.serve(name, wrk, clicks, Workloads.CLICK);
        // MySQL also has the few orders whose answers wrk did not wait for.
        long orders = rig.count(sale, "held");
        scores.add(name, load.perSecond(rig.field(sale, "held") * Math.min(orders, load.requests()) / orders), load);
        rig.awaitWebhooks(sale);
    }

    /** Every other item has nothing, and the rest are open. */
    private void turnAway(int items) throws IOException {
        String sale = createSale(items, 1, item -> item % 2);
        Path clicks = work.clicks(() -> sale + "/orders" + query(IntStream.of(2 * random.nextInt(items / 2))));
        work.answers(refusalsOf(items), "sold_out", clicks, Workloads.CLICK);
        work.statusPolls(pollsOf(items), sale);
    }

    private String createSale(int items, int maxPerBuyer, IntUnaryOperator stockOf) {
        return rig.createSale(0, sale -> {
            sale.put("maxPerBuyer", maxPerBuyer).remove("stock");
            IntStream.range(0, items)
                    .forEach(item -> sale.withArrayProperty("items")
                            .addObject()
                            .put("id", idOf(item))
                            .put("title", "Size " + item)
                            .put("sku", "BENCH-" + item)
                            .put("stock", stockOf.applyAsInt(item)));
        });
    }

    private static String query(IntStream items) {
        return items.mapToObj(ItemWork::idOf).collect(joining(",", "?items=", ""));
    }

    private static String idOf(int item) {
        return Integer.toString(36 + item);
    }

    private static String refusalsOf(int items) {
        return "Refusals for a sold-out item of " + items;
    }

    private static String pollsOf(int items) {
        return "Status polls, " + items + " items";
    }
}
