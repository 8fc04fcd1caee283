package dev.flashgate.mirror;

import dev.flashgate.ledger.RawEntry;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.RedisScript;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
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
        var arguments = new ArrayList<String>();
        arguments.add(Long.toString(head));
        var items = new HashSet<Integer>();
        for (RawEntry entry : entries) {
            items.addAll(entry.items());
            Collections.addAll(arguments, Long.toString(entry.seq()), entry.kind(), entry.payload());
        }
        return (Long) APPLY.run(redis, SaleKeys.of(sale).with(items), arguments);
    }

    long applied(SaleRef sale) {
        return apply(sale, 0, List.of());
    }
}
