package dev.flashgate.mirror;

import dev.flashgate.ledger.Head;
import dev.flashgate.ledger.Ledger;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.RedisLocks;
import dev.flashgate.platform.RedisScript;
import dev.flashgate.sale.Sales;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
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

    Reconciler(UnifiedJedis redis, RedisLocks locks, Ledger ledger, Mirror mirror, Sales sales, Rounds rounds) {
        this.sales = sales;
        this.redis = redis;
        this.locks = locks;
        this.ledger = ledger;
        this.mirror = mirror;
        rounds.add("reconcile Redis with MySQL", this::suspects, this::mend);
    }

    /** One round trip for all sales, since nearly all are in step. */
    private List<SaleRef> suspects(List<Head> due) {
        Iterator<Optional<Object>> replies = INSPECT.tryEach(
                        redis,
                        due.stream()
                                .map(head -> new RedisScript.Call(nextKeysOf(head.sale()), List.of()))
                                .toList())
                .iterator();
        var suspects = new ArrayList<SaleRef>();
        var ahead = new HashMap<SaleRef, Long>();
        for (Head head : due) {
            long applied = (Long) replies.next().orElse(-1L);
            if (applied < head.seq()) {
                suspects.add(head.sale());
            } else if (applied > head.seq()) {
                ahead.put(head.sale(), applied);
            }
        }
        // A sale that sells fast has only moved on since its head was read.
        ledger.heads(ahead.keySet()).stream()
                .filter(head -> ahead.getOrDefault(head.sale(), 0L) > head.seq())
                .forEach(head -> suspects.add(head.sale()));
        return suspects;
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
