package dev.flashgate.claim;

import static dev.flashgate.mirror.ScratchCopy.REDIS;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.ledger.Change;
import dev.flashgate.ledger.Kind;
import dev.flashgate.mirror.ScratchCopy;
import dev.flashgate.sale.SampleTerms;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;

/** Seeded random steps through the real Redis scripts. A few maps stand for MySQL, and the copy may lag or be lost. */
class ScriptsModelTest {
    private static final int STEPS = 300;
    private static final int BUYERS = 14;

    private final ScratchCopy copy = new ScratchCopy();
    private final Reservations reservations = new Reservations(REDIS);
    private final List<Reservations.Batch> open = new ArrayList<>();
    private final List<Long> free = new ArrayList<>();
    private final Map<String, Long> held = new TreeMap<>();
    private final Map<String, Long> confirmed = new TreeMap<>();
    private Random random;
    private long lastId = 1L << 60; // beyond what a Lua number holds exactly
    private int wins;

    @RepeatedTest(20)
    void theCopyEndsUpAsTheLedgerSays(RepetitionInfo seed) {
        random = new Random(seed.getCurrentRepetition());
        copy.append(SampleTerms.definition());
        stock(8);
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
                end(held, random.nextBoolean() ? Kind.EXPIRED : Kind.CANCELLED).ifPresent(_ -> stock(1));
            case 12 -> end(confirmed, Kind.REFUNDED);
            case 13 -> stock(random.nextInt(1, 4));
            case 14 -> takeOne(free).ifPresent(id -> copy.append(Change.of(Kind.WITHDRAWN, List.of(id))));
            default -> REDIS.del(copy.keys.all().getFirst());
        }
    }

    private void stock(int count) {
        List<Long> ids = Stream.generate(() -> ++lastId).limit(count).toList();
        free.addAll(ids);
        copy.append(Change.of(Kind.STOCKED, ids));
    }

    private void reserve() {
        List<String> buyers =
                random.ints(4, 0, BUYERS).distinct().mapToObj(n -> "buyer-" + n).toList();
        Map<String, String> pendingBefore = REDIS.hgetAll(copy.keys.pending());
        if (reservations.reserve(copy.sale, buyers, new HashMap<>()) instanceof Reservations.Batch batch) {
            assertThat(batch.reservations())
                    .allSatisfy(reserved -> assertThat(pendingBefore)
                            .doesNotContainKey(reserved.buyer())
                            .doesNotContainValue("" + reserved.orderId()));
            open.add(batch);
            var again = reservations.reserve(copy.sale, Reservation.buyers(batch.reservations()), new HashMap<>());
            assertThat(again).as("a script that is sent twice").isEqualTo(Reservations.None.ALL_ANSWERED);
        }
    }

    /** As MySQL would decide it. Now and then it refuses a buyer for a reason of its own. */
    private void settle(Reservations.Batch batch) {
        var won = new ArrayList<Reservation>();
        var lost = new ArrayList<Reservation>();
        for (Reservation each : batch.reservations()) {
            boolean passes =
                    !live().containsKey(each.buyer()) && random.nextInt(6) > 0 && free.remove((Object) each.orderId());
            (passes ? won : lost).add(each);
        }
        if (!won.isEmpty()) {
            won.forEach(each -> held.put(each.buyer(), each.orderId()));
            wins += won.size();
            copy.append(Change.of(Kind.HELD, Reservation.ids(won), Reservation.buyers(won), List.of()));
        }
        var unused = lost.stream()
                .map(each -> new Reservation.Unused(each, free.contains(each.orderId())))
                .toList();
        reservations.finish(copy.sale, batch, unused, copy.catchUp());
    }

    private Optional<Map.Entry<String, Long>> end(Map<String, Long> orders, Kind kind) {
        return takeOne(new ArrayList<>(orders.keySet())).map(buyer -> {
            long id = orders.remove(buyer);
            copy.append(Change.of(kind, List.of(id), List.of(buyer), List.of()));
            return Map.entry(buyer, id);
        });
    }

    private void assertCopyIsTrue() {
        List<String> listed = REDIS.lrange(copy.keys.free(), 0, -1);
        List<String> reserved = REDIS.hvals(copy.keys.pending());
        assertThat(Stream.concat(listed.stream(), reserved.stream()).map(Long::valueOf))
                .containsExactlyInAnyOrderElementsOf(free);
        assertThat(REDIS.hgetAll(copy.keys.winners())).isEqualTo(live());
        assertThat(copy.status("claims", Instant.now()))
                .isEqualTo(!listed.isEmpty() ? "open" : free.isEmpty() && held.isEmpty() ? "sold_out" : "all_held");
    }

    private Map<String, String> live() {
        return Stream.of(held, confirmed)
                .flatMap(orders -> orders.entrySet().stream())
                .collect(toMap(Map.Entry::getKey, order -> order.getValue().toString()));
    }

    private <T> Optional<T> takeOne(List<T> from) {
        return from.isEmpty() ? Optional.empty() : Optional.of(from.remove(random.nextInt(from.size())));
    }
}
