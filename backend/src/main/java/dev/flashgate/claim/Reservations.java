package dev.flashgate.claim;

import static java.util.stream.Collectors.groupingBy;

import dev.flashgate.ledger.Basket;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.ledger.Wish;
import dev.flashgate.mirror.SaleKeys;
import dev.flashgate.platform.Faults;
import dev.flashgate.platform.Json;
import dev.flashgate.platform.RedisScript;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.SequencedMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import redis.clients.jedis.UnifiedJedis;

/** The Redis half of a claim. */
@Component
class Reservations {
    private static final RedisScript RESERVE = RedisScript.onShelves("reserve");
    private static final RedisScript FINISH = RedisScript.onShelves("finish");
    private static final RedisScript TAKE_OVER = RedisScript.onSale("take_over");
    private static final RedisScript OPEN_BATCHES = RedisScript.onSale("open_batches");
    private static final String GROUP = "backends";
    /** Bounds what piles up while MySQL is down. */
    private static final String MAX_PENDING = "10000";

    private static final String ABANDONED_AFTER_MS = "1000";
    private static final String TAKE_OVER_COUNT = "16";

    sealed interface Result {}

    /** Reservations, and the stream entry that remembers them. */
    record Batch(String entryId, List<Reservation> reservations) implements Result {}

    enum None implements Result {
        ALL_ANSWERED,
        NO_COPY
    }

    private record Reply(
            String refusal,
            @Nullable String entry,
            @Nullable List<String> marks) {}

    private record Claimed(SaleRef sale, String entryId, long seq) {}

    private final Queue<Claimed> claimed = new ConcurrentLinkedQueue<>();
    private final UnifiedJedis redis;
    private final String consumer = UUID.randomUUID().toString();

    Reservations(UnifiedJedis redis) {
        this.redis = redis;
    }

    /** Reserves rows for the buyers whose wishes can be filled, and puts the others' answers in {@code outcomes}. */
    Result reserve(
            SaleRef sale, @Nullable Integer edition, SequencedMap<String, Wish> wishes, Map<String, Outcome> outcomes) {
        List<String> buyers = List.copyOf(wishes.keySet());
        var arguments = new ArrayList<>(List.of(
                Long.toString(System.currentTimeMillis()),
                GROUP,
                consumer,
                MAX_PENDING,
                Objects.toString(edition, ""),
                Json.write(buyers)));
        var items = new HashSet<Integer>();
        if (!wishes.values().stream().allMatch(Wish.ONE_UNIT::equals)) {
            arguments.add(Json.write(wishes.values()));
            wishes.values().forEach(wish -> items.addAll(wish.items()));
        }
        Reply reply = Json.MAPPER.readValue(
                (String) RESERVE.run(redis, SaleKeys.of(sale).with(items), arguments), Reply.class);
        if (reply.refusal.equals("missing")) {
            return None.NO_COPY;
        }
        var refusal = new Outcome.Other(reply.refusal);
        var reserved = new ArrayList<Reservation>(buyers.size());
        for (int i = 0; i < buyers.size(); i++) {
            String mark = reply.marks == null ? "" : reply.marks.get(i);
            if (mark.startsWith("new:")) {
                reserved.add(new Reservation(buyers.get(i), Basket.parse(mark.substring("new:".length()))));
            } else if (mark.startsWith("had:")) {
                outcomes.put(buyers.get(i), new Outcome.Had(Long.parseLong(mark.substring("had:".length()))));
            } else {
                outcomes.put(buyers.get(i), mark.isEmpty() ? refusal : new Outcome.Other(mark));
            }
        }
        return reply.entry == null ? None.ALL_ANSWERED : new Batch(reply.entry, reserved);
    }

    /** Unused ids go back at once. A batch without any is closed later, with others: replaying it would be harmless. */
    void finish(SaleRef sale, Batch batch, List<Reservation.Unused> unused, long seq) {
        if (unused.isEmpty()) {
            claimed.add(new Claimed(sale, batch.entryId, seq));
        } else {
            close(sale, List.of(batch.entryId), unused, seq);
        }
    }

    void closeClaimed() {
        var batches = Stream.generate(claimed::poll).takeWhile(Objects::nonNull).collect(groupingBy(Claimed::sale));
        batches.forEach((sale, ofSale) -> close(
                sale,
                ofSale.stream().map(Claimed::entryId).toList(),
                List.of(),
                ofSale.stream().mapToLong(Claimed::seq).max().orElseThrow()));
    }

    private void close(SaleRef sale, List<String> entryIds, List<Reservation.Unused> unused, long seq) {
        var items = new HashSet<Integer>();
        var freeByBuyer = new LinkedHashMap<String, Map<Long, Boolean>>();
        for (Reservation.Unused each : unused) {
            for (Basket.Row row : each.reservation().basket().rows()) {
                items.add(row.item());
                freeByBuyer
                        .computeIfAbsent(each.reservation().buyer(), _ -> new HashMap<>())
                        .put(row.id(), each.freeIds().contains(row.id()));
            }
        }
        FINISH.run(
                redis,
                SaleKeys.of(sale).with(items),
                List.of(GROUP, Json.write(entryIds), Long.toString(seq), Json.write(freeByBuyer)));
    }

    List<SaleRef> withOpenBatches(List<SaleRef> sales) {
        Iterator<Optional<Object>> counts = OPEN_BATCHES
                .tryEach(
                        redis,
                        sales.stream()
                                .map(SaleKeys::of)
                                .map(SaleKeys::all)
                                .map(RedisScript.Call::on)
                                .toList())
                .iterator();
        return sales.stream()
                .filter(_ -> !counts.next().equals(Optional.of(0L)))
                .toList();
    }

    Optional<Instant> oldestBatch(SaleRef sale) {
        return redis.xrange(SaleKeys.of(sale).claims(), "-", "+", 1).stream()
                .map(entry -> Instant.ofEpochMilli(entry.getID().getTime()))
                .findAny();
    }

    List<Batch> takeOver(SaleRef sale) {
        var taken = (List<?>) TAKE_OVER.run(
                redis, SaleKeys.of(sale).all(), List.of(GROUP, consumer, ABANDONED_AFTER_MS, TAKE_OVER_COUNT));
        var batches = new ArrayList<Batch>();
        for (int i = 0; i < taken.size(); i += 2) {
            String entryId = (String) taken.get(i);
            try {
                batches.add(new Batch(entryId, parse((String) taken.get(i + 1))));
            } catch (RuntimeException e) {
                Faults.log("read a stream entry", e);
                close(sale, List.of(entryId), List.of(), 0);
            }
        }
        return batches;
    }

    private static List<Reservation> parse(String json) {
        return Stream.of(Json.MAPPER.readValue(json, String[].class))
                .gather(Gatherers.windowFixed(2))
                .map(pair -> new Reservation(pair.get(0), Basket.parse(pair.get(1))))
                .toList();
    }
}
