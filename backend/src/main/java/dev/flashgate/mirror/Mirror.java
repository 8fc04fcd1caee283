package dev.flashgate.mirror;

import dev.flashgate.ledger.Committed;
import dev.flashgate.ledger.Ledger;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Faults;
import dev.flashgate.sale.Definition;
import dev.flashgate.sale.Sale;
import dev.flashgate.sale.Sales;
import java.util.List;
import java.util.Map;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import redis.clients.jedis.UnifiedJedis;
import redis.clients.jedis.exceptions.JedisException;

/** Carries ledger entries to Redis. */
@Component
public class Mirror {
    private static final int PAGE_UNITS = 15_000;

    private final UnifiedJedis redis;
    private final SaleCopy copy;
    private final Ledger ledger;
    private final Sales sales;

    Mirror(UnifiedJedis redis, SaleCopy copy, Ledger ledger, Sales sales) {
        this.redis = redis;
        this.copy = copy;
        this.ledger = ledger;
        this.sales = sales;
    }

    /** The change is already safe in MySQL, so a failure here is left to the reconciler. */
    @EventListener
    void onCommit(Committed commit) {
        try {
            copy.apply(commit).forEach(this::catchUp);
        } catch (RuntimeException e) {
            Faults.log("update Redis after a commit", e);
        }
    }

    /** Applies one page of whatever Redis lacks. */
    public void catchUp(SaleRef sale) {
        catchUp(sale, copy.applied(sale));
    }

    /** Whether Redis has all that MySQL had a moment ago. */
    public boolean isCurrent(SaleRef sale) {
        long head = ledger.head(sale);
        return copy.applied(sale) >= head;
    }

    /** Applies one page, and says whether this backend can apply more. */
    boolean catchUp(SaleRef sale, long applied) {
        if (applied == 0 && sales.terms(sale).retired()) {
            return false;
        }
        long head = ledger.head(sale);
        if (applied >= head) {
            return false;
        }
        // Entries past the head may be half of a transaction, which must not be seen as the present.
        var page = ledger
                .readRaw(sale, applied + 1, PAGE_UNITS / sales.catalog(sale).maxPerBuyer())
                .stream()
                .filter(entry -> entry.seq() <= head)
                .toList();
        long reached = copy.apply(sale, head, page);
        return reached != applied && reached < head;
    }

    /** The sale's definition from Redis, or from MySQL when Redis has no current one. */
    public Sale definition(SaleRef sale) {
        try {
            List<String> state = redis.hmget(SaleKeys.of(sale).state(), "sale", "seq", "head");
            if (!state.contains(null) && Long.parseLong(state.get(1)) >= Long.parseLong(state.get(2))) {
                return Definition.read(state.getFirst());
            }
        } catch (JedisException e) {
            Faults.log("read a sale from Redis", e);
        }
        return sales.read(sale);
    }

    /** So many of each item's ids that Redis would give out last, or none while it is away. It may be behind, so this is only a hint. */
    public List<Long> lastOnSale(SaleRef sale, Map<Integer, Integer> counts) {
        try {
            return counts.entrySet().stream()
                    .flatMap(item ->
                            redis.lrange(SaleKeys.of(sale).free(item.getKey()), 0, item.getValue() - 1L).stream())
                    .map(Long::valueOf)
                    .toList();
        } catch (JedisException e) {
            Faults.log("read the free ids from Redis", e);
            return List.of();
        }
    }
}
