package dev.flashgate.claim;

import static java.util.stream.Collectors.groupingBy;

import dev.flashgate.ledger.Basket;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.ledger.Wish;
import dev.flashgate.mirror.SaleKeys;
import dev.flashgate.platform.Faults;
import dev.flashgate.platform.Json;
import dev.flashgate.platform.RedisScript;
import java.time.Duration;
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

    static final Duration ABANDONED_AFTER = Duration.ofSeconds(1);
    private static final String TAKE_OVER_COUNT = "16";

    /** Stands for a reply that was lost. The script may have run. */
    private static final Reply UNHEARD = new Reply("pending", null, null);

    /** @param outcomes gets the answers of those for whom nothing is reserved */
    record Request(
            SaleRef sale,
            @Nullable Integer edition,
            SequencedMap<String, Wish> wishes,
            Map<String, Outcome> outcomes) {}

    sealed interface Result {}

    /** Reservations, and the stream entry that remembers them. */
    record Batch(SaleRef sale, String entryId, List<Reservation> reservations) implements Result {}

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

    /** Reserves rows for the buyers whose wishes can be filled, in one round trip for all sales. */
    List<Result> reserve(List<Request> requests) {
        Iterator<Optional<Object>> replies = RESERVE.runEach(
                        redis, requests.stream().map(this::call).toList())
                .iterator();
        return requests.stream()
                .map(request -> read(
                        request,
                        replies.next()
                                .map(json -> Json.MAPPER.readValue((String) json, Reply.class))
                                .orElse(UNHEARD)))
                .toList();
    }

    private RedisScript.Call call(Request request) {
        var arguments = new ArrayList<>(List.of(
                Long.toString(System.currentTimeMillis()),
                GROUP,
                consumer,
                MAX_PENDING,
                Objects.toString(request.edition, ""),
                Json.write(request.wishes.keySet())));
        var items = new HashSet<Integer>();
        if (!request.wishes.values().stream().allMatch(Wish.ONE_UNIT::equals)) {
            arguments.add(Json.write(request.wishes.values()));
            request.wishes.values().forEach(wish -> items.addAll(wish.items()));
        }
        return new RedisScript.Call(SaleKeys.of(request.sale).with(items), arguments);
    }

    private static Result read(Request request, Reply reply) {
        List<String> buyers = List.copyOf(request.wishes.keySet());
        Map<String, Outcome> outcomes = request.outcomes;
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
        return reply.entry == null ? None.ALL_ANSWERED : new Batch(request.sale, reply.entry, reserved);
    }

    /** Unused ids go back at once. A batch without any is closed later, with others: replaying it would be harmless. */
    void finish(Batch batch, List<Reservation.Unused> unused, long seq) {
        if (unused.isEmpty()) {
            claimed.add(new Claimed(batch.sale, batch.entryId, seq));
        } else {
            FINISH.run(redis, closing(batch.sale, List.of(batch.entryId), unused, seq));
        }
    }

    void closeClaimed() {
        var batches = Stream.generate(claimed::poll).takeWhile(Objects::nonNull).collect(groupingBy(Claimed::sale));
        var calls = new ArrayList<RedisScript.Call>();
        batches.forEach((sale, ofSale) -> calls.add(closing(
                sale,
                ofSale.stream().map(Claimed::entryId).toList(),
                List.of(),
                ofSale.stream().mapToLong(Claimed::seq).max().orElseThrow())));
        if (!calls.isEmpty()) {
            FINISH.runEach(redis, calls);
        }
    }

    private static RedisScript.Call closing(
            SaleRef sale, List<String> entryIds, List<Reservation.Unused> unused, long seq) {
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
        return new RedisScript.Call(
                SaleKeys.of(sale).with(items),
                List.of(GROUP, Json.write(entryIds), Long.toString(seq), Json.write(freeByBuyer)));
    }

    List<SaleRef> withOpenBatches(List<SaleRef> sales, Duration leastAge) {
        Iterator<Optional<Object>> counts = OPEN_BATCHES
                .tryEach(
                        redis,
                        sales.stream()
                                .map(SaleKeys::of)
                                .map(SaleKeys::all)
                                .map(keys -> new RedisScript.Call(keys, List.of(Long.toString(leastAge.toMillis()))))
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
                redis,
                SaleKeys.of(sale).all(),
                List.of(GROUP, consumer, Long.toString(ABANDONED_AFTER.toMillis()), TAKE_OVER_COUNT));
        var batches = new ArrayList<Batch>();
        for (int i = 0; i < taken.size(); i += 2) {
            String entryId = (String) taken.get(i);
            try {
                batches.add(new Batch(sale, entryId, parse((String) taken.get(i + 1))));
            } catch (RuntimeException e) {
                Faults.log("read a stream entry", e);
                FINISH.run(redis, closing(sale, List.of(entryId), List.of(), 0));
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
