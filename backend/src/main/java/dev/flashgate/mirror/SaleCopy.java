package dev.flashgate.mirror;

import dev.flashgate.ledger.Committed;
import dev.flashgate.ledger.Entry;
import dev.flashgate.ledger.RawEntry;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.RedisScript;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Component;
import redis.clients.jedis.UnifiedJedis;

/** Builds a sale's copy in Redis from ledger entries. */
@Component
public class SaleCopy {
    private static final RedisScript APPLY = RedisScript.onShelves("apply", "places");

    private final UnifiedJedis redis;

    public SaleCopy(UnifiedJedis redis) {
        this.redis = redis;
    }

    /**
     * Applies those of the entries that come next, and returns the newest seq applied.
     *
     * @param head MySQL's newest seq, or 0 if it is not known. Until the copy has reached it, the sale answers "busy".
     */
    public long apply(SaleRef sale, long head, List<RawEntry> entries) {
        return (Long) APPLY.run(redis, call(sale, head, entries));
    }

    /** The same for what a transaction has just added. Returns the sales whose copies did not get to its end. */
    List<SaleRef> apply(Committed commit) {
        Iterator<Optional<Object>> applied = APPLY.runEach(
                        redis,
                        commit.entries().entrySet().stream()
                                .map(sale -> call(
                                        sale.getKey(),
                                        0,
                                        sale.getValue().stream().map(Entry::raw).toList()))
                                .toList())
                .iterator();
        return commit.entries().entrySet().stream()
                .filter(sale -> (Long) applied.next().orElse(0L)
                        < sale.getValue().getLast().seq())
                .map(Map.Entry::getKey)
                .toList();
    }

    private static RedisScript.Call call(SaleRef sale, long head, List<RawEntry> entries) {
        var arguments = new ArrayList<String>();
        arguments.add(Long.toString(head));
        var items = new HashSet<Integer>();
        for (RawEntry entry : entries) {
            items.addAll(entry.items());
            Collections.addAll(arguments, Long.toString(entry.seq()), entry.kind(), entry.payload());
        }
        return new RedisScript.Call(SaleKeys.of(sale).with(items), arguments);
    }

    long applied(SaleRef sale) {
        return apply(sale, 0, List.of());
    }
}
