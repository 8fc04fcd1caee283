package dev.flashgate.claim;

import static dev.flashgate.mirror.ScratchCopy.REDIS;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.ledger.Basket;
import dev.flashgate.ledger.Change;
import dev.flashgate.ledger.Kind;
import dev.flashgate.ledger.Wish;
import dev.flashgate.mirror.ScratchCopy;
import dev.flashgate.sale.Catalog;
import dev.flashgate.sale.Item;
import dev.flashgate.sale.SampleTerms;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SequencedMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;

/** Seeded random steps through the real Redis scripts. A few maps stand for MySQL, and the copy may lag or be lost. */
class ScriptsModelTest {
    private static final int STEPS = 300;
    private static final int BUYERS = 14;
    private static final List<Catalog> CATALOGS = List.of(
            SampleTerms.ONE_THING,
            SampleTerms.withoutItems(3),
            new Catalog(
                    1,
                    4,
                    IntStream.rangeClosed(1, 3)
                            .mapToObj(n -> new Item(n, "size-" + n, "", 100, null, null))
                            .toList()));

    private final ScratchCopy copy = new ScratchCopy();
    private final Reservations reservations = new Reservations(REDIS);
    private final List<Reservations.Batch> open = new ArrayList<>();
    private final List<Basket.Row> free = new ArrayList<>();
    private final Map<String, Basket> held = new TreeMap<>();
    private final Map<String, Basket> confirmed = new TreeMap<>();
    private Random random;
    private Catalog catalog;
    private long lastId = 1L << 60; // beyond what a Lua number holds exactly
    private int wins;

    @RepeatedTest(30)
    void theCopyEndsUpAsTheLedgerSays(RepetitionInfo seed) {
        random = new Random(seed.getCurrentRepetition());
        catalog = CATALOGS.get(seed.getCurrentRepetition() % CATALOGS.size());
        copy.append(SampleTerms.definition(catalog));
        stock(anyItems(8 * catalog.maxPerBuyer()));
        for (int step = 0; step < STEPS; step++) {
            act();
            if (random.nextInt(3) == 0) {
                int from = 1 + random.nextInt(copy.ledger.size());
                copy.offer(from, random.nextInt(from, copy.ledger.size() + 1));
            } else {
                copy.catchUp();
                assertCopyIsTrue();
            }
        }
        while (!open.isEmpty()) {
            settle(open.removeFirst());
        }
        copy.catchUp();
        reservations.closeClaimed();
        assertThat(REDIS.hlen(copy.keys.pending())).isZero();
        assertThat(REDIS.xlen(copy.keys.claims())).isZero();
        assertThat(wins).isGreaterThan(10);
    }

    private void act() {
        switch (random.nextInt(16)) {
            case 0, 1, 2, 3, 4 -> reserve();
            case 5, 6, 7, 8 -> takeOne(open).ifPresent(this::settle);
            case 9 -> end(held, Kind.CONFIRMED).ifPresent(order -> confirmed.put(order.getKey(), order.getValue()));
            case 10, 11 ->
                end(held, random.nextBoolean() ? Kind.EXPIRED : Kind.CANCELLED)
                        .ifPresent(order -> stock(order.getValue().wish().items()));
            case 12 -> end(confirmed, Kind.REFUNDED);
            case 13 -> stock(anyItems(random.nextInt(1, 4) * catalog.maxPerBuyer()));
            case 14 ->
                takeOne(free)
                        .ifPresent(row ->
                                Change.ofRows(Kind.WITHDRAWN, List.of(row)).forEach(copy::append));
            default -> REDIS.del(copy.keys.all().getFirst());
        }
    }

    private List<Integer> anyItems(int count) {
        return random.ints(count, 0, catalog.items().size())
                .sorted()
                .mapToObj(catalog.itemNumbers()::get)
                .toList();
    }

    private void stock(List<Integer> items) {
        List<Basket.Row> rows =
                items.stream().map(item -> new Basket.Row(++lastId, item)).toList();
        free.addAll(rows);
        Change.ofRows(Kind.STOCKED, rows).forEach(copy::append);
    }

    private void reserve() {
        var wishes = new LinkedHashMap<String, Wish>();
        random.ints(4, 0, BUYERS)
                .forEach(n -> wishes.put("buyer-" + n, new Wish(anyItems(1 + random.nextInt(catalog.maxPerBuyer())))));
        Set<String> pendingBefore = REDIS.hkeys(copy.keys.pending());
        List<Basket.Row> reservedBefore = reserved();
        var outcomes = new HashMap<String, Outcome>();
        if (reserve(wishes, outcomes) instanceof Reservations.Batch batch) {
            assertThat(batch.reservations()).allSatisfy(each -> {
                assertThat(pendingBefore).doesNotContain(each.buyer());
                assertThat(each.basket().wish()).isEqualTo(wishes.get(each.buyer()));
                assertThat(each.basket().rows()).noneMatch(reservedBefore::contains);
            });
            open.add(batch);
            assertThat(reserve(wishes, new HashMap<>()))
                    .as("a script that is sent twice")
                    .isEqualTo(Reservations.None.ALL_ANSWERED);
        }
        outcomes.forEach((buyer, outcome) -> {
            if (outcome.wire().startsWith("short:")) {
                int item = Integer.parseInt(outcome.wire().split(":", -1)[1]);
                assertThat(listed(item))
                        .as("what %s was refused", buyer)
                        .hasSizeLessThan(wishes.get(buyer).counts().get(item));
            }
        });
    }

    /** As MySQL would decide it. Now and then it refuses a buyer for a reason of its own. */
    private Reservations.Result reserve(SequencedMap<String, Wish> wishes, Map<String, Outcome> outcomes) {
        return reservations
                .reserve(List.of(new Reservations.Request(copy.sale, 1, wishes, outcomes)))
                .getFirst();
    }

    private void settle(Reservations.Batch batch) {
        var won = new ArrayList<Reservation>();
        var lost = new ArrayList<Reservation>();
        for (Reservation each : batch.reservations()) {
            List<Basket.Row> rows = each.basket().rows();
            boolean passes = !live().containsKey(each.buyer())
                    && random.nextInt(6) > 0
                    && free.containsAll(rows)
                    && free.removeAll(rows);
            (passes ? won : lost).add(each);
        }
        if (!won.isEmpty()) {
            won.forEach(each -> held.put(each.buyer(), each.basket()));
            wins += won.size();
            copy.append(Change.of(Kind.HELD, Reservation.baskets(won), Reservation.buyers(won), List.of()));
        }
        var unused = lost.stream()
                .map(each -> new Reservation.Unused(
                        each,
                        each.basket().rows().stream()
                                .filter(free::contains)
                                .map(Basket.Row::id)
                                .collect(toSet())))
                .toList();
        reservations.finish(batch, unused, copy.catchUp());
    }

    private Optional<Map.Entry<String, Basket>> end(Map<String, Basket> orders, Kind kind) {
        return takeOne(new ArrayList<>(orders.keySet())).map(buyer -> {
            Basket basket = orders.remove(buyer);
            copy.append(Change.of(kind, List.of(basket), List.of(buyer), List.of()));
            return Map.entry(buyer, basket);
        });
    }

    private void assertCopyIsTrue() {
        List<Basket.Row> listed = catalog.itemNumbers().stream()
                .flatMap(item -> listed(item).stream())
                .toList();
        assertThat(Stream.concat(listed.stream(), reserved().stream())).containsExactlyInAnyOrderElementsOf(free);
        assertThat(REDIS.hgetAll(copy.keys.winners())).isEqualTo(live());
        assertThat(copy.status("claims", Instant.now()))
                .isEqualTo(!listed.isEmpty() ? "open" : free.isEmpty() && held.isEmpty() ? "sold_out" : "all_held");
        assertThat(copy.levels())
                .isEqualTo(catalog.itemNumbers().stream().map(this::level).toList());
    }

    private int level(int item) {
        boolean mayBeHad = Stream.concat(free.stream(), Basket.rowsOf(List.copyOf(held.values())).stream())
                .anyMatch(row -> row.item() == item);
        return mayBeHad ? Math.min(listed(item).size(), Wish.MAX_UNITS) : -1;
    }

    private List<Basket.Row> listed(int item) {
        return REDIS.lrange(copy.keys.free(item), 0, -1).stream()
                .map(id -> new Basket.Row(Long.parseLong(id), item))
                .toList();
    }

    private List<Basket.Row> reserved() {
        return Basket.rowsOf(
                REDIS.hvals(copy.keys.pending()).stream().map(Basket::parse).toList());
    }

    private Map<String, String> live() {
        return Stream.of(held, confirmed)
                .flatMap(orders -> orders.entrySet().stream())
                .collect(toMap(Map.Entry::getKey, order -> "" + order.getValue().orderId()));
    }

    private <T> Optional<T> takeOne(List<T> from) {
        return from.isEmpty() ? Optional.empty() : Optional.of(from.remove(random.nextInt(from.size())));
    }
}
