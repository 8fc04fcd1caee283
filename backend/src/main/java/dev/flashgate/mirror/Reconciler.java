package dev.flashgate.mirror;

import static java.util.stream.Collectors.toMap;

import dev.flashgate.ledger.Head;
import dev.flashgate.ledger.Ledger;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Chores;
import dev.flashgate.platform.RedisLocks;
import dev.flashgate.platform.RedisScript;
import dev.flashgate.sale.Sales;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Gatherers;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;
import redis.clients.jedis.UnifiedJedis;

/** Keeps comparing each live sale's copy in Redis with its ledger, and mends the copy. */
@Component
class Reconciler {
    private static final Logger LOG = LoggerFactory.getLogger(Reconciler.class);
    private static final RedisScript INSPECT = RedisScript.onShelves("inspect");
    private static final int LISTS_PER_LOOK = 25;

    private final UnifiedJedis redis;
    private final RedisLocks locks;
    private final Ledger ledger;
    private final Mirror mirror;
    private final Sales sales;
    private final Map<SaleRef, Integer> listsLookedAt = new ConcurrentHashMap<>();

    Reconciler(
            UnifiedJedis redis,
            RedisLocks locks,
            Ledger ledger,
            Mirror mirror,
            Sales sales,
            Rounds rounds,
            Chores chores) {
        this.sales = sales;
        this.redis = redis;
        this.locks = locks;
        this.ledger = ledger;
        this.mirror = mirror;
        Supplier<List<Head>> current = rounds.ofCurrentSales();
        Supplier<List<Head>> resting = rounds.ofRestingSales();
        chores.add("reconcile Redis with MySQL", 4, () -> suspects(current.get()), this::mend);
        chores.add("reconcile resting sales", 1, () -> suspects(resting.get()), this::mend);
    }

    /** One round trip for all sales, since nearly all are in step. */
    private List<SaleRef> suspects(List<Head> due) {
        Map<SaleRef, Long> heads = due.stream().collect(toMap(Head::sale, Head::seq));
        List<SaleRef> live = List.copyOf(heads.keySet());

        Iterator<Optional<Object>> applied = INSPECT.tryEach(
                        redis,
                        live.stream()
                                .map(this::nextKeysOf)
                                .map(keys -> new RedisScript.Call(keys, List.of()))
                                .toList())
                .iterator();
        return live.stream()
                .filter(sale -> !applied.next().equals(Optional.ofNullable(heads.get(sale))))
                .toList();
    }

    /** The items' lists take turns. */
    private List<String> nextKeysOf(SaleRef sale) {
        List<List<Integer>> turns = sales.likelyItems(sale).stream()
                .gather(Gatherers.windowFixed(LISTS_PER_LOOK))
                .toList();
        return SaleKeys.of(sale)
                .with(turns.get(Math.floorMod(listsLookedAt.merge(sale, 1, Integer::sum), turns.size())));
    }

    private boolean mend(SaleRef sale) {
        // Redis is read first, so it can only be ahead if MySQL itself went back, as after restoring a backup.
        long applied = (Long) INSPECT.run(redis, SaleKeys.of(sale).all(), List.of());
        long head = ledger.head(sale);
        if (applied > head) {
            LOG.warn("Redis is ahead of MySQL for sale {}; dropping its copy", sale.id());
            INSPECT.run(redis, SaleKeys.of(sale).all(), List.of(Long.toString(applied)));
            return true;
        }
        return applied < head
                && locks.tryWith("mirror:" + sale.id(), () -> mirror.catchUp(sale, applied))
                        .orElse(false);
    }
}
