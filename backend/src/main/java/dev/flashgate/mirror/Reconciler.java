package dev.flashgate.mirror;

import static java.util.stream.Collectors.toMap;

import dev.flashgate.ledger.Head;
import dev.flashgate.ledger.Ledger;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Chores;
import dev.flashgate.platform.RedisLocks;
import dev.flashgate.platform.RedisScript;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;
import redis.clients.jedis.UnifiedJedis;

/** Keeps comparing each live sale's copy in Redis with its ledger, and mends the copy. */
@Component
class Reconciler {
    private static final Logger LOG = LoggerFactory.getLogger(Reconciler.class);
    private static final RedisScript INSPECT = RedisScript.onSale("inspect");

    private final UnifiedJedis redis;
    private final RedisLocks locks;
    private final Ledger ledger;
    private final Mirror mirror;

    Reconciler(UnifiedJedis redis, RedisLocks locks, Ledger ledger, Mirror mirror, Chores chores) {
        this.redis = redis;
        this.locks = locks;
        this.ledger = ledger;
        this.mirror = mirror;
        chores.add("reconcile Redis with MySQL", 4, this::suspects, this::mend);
    }

    /** One query and one round trip for all sales, since nearly all are in step. */
    private List<SaleRef> suspects() {
        Map<SaleRef, Long> heads = ledger.liveHeads().stream().collect(toMap(Head::sale, Head::seq));
        List<SaleRef> sales = List.copyOf(heads.keySet());
        Iterator<Optional<Object>> applied = INSPECT.tryEach(
                        redis,
                        sales.stream().map(SaleKeys::of).map(SaleKeys::all).toList())
                .iterator();
        return sales.stream()
                .filter(sale -> !applied.next().equals(Optional.ofNullable(heads.get(sale))))
                .toList();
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
