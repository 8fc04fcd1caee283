package dev.flashgate.traffic;

import static java.util.Objects.requireNonNullElse;

import dev.flashgate.platform.RedisScript;
import dev.flashgate.platform.Settings;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;
import redis.clients.jedis.UnifiedJedis;

/** Starts the buyer counts afresh when they outgrow their memory. It goes a page of keys at a time, however many there are. */
@Component
class BuyerMemory {
    private static final Logger LOG = LoggerFactory.getLogger(BuyerMemory.class);
    private static final RedisScript DROP_BUYERS = RedisScript.named("drop_buyers");
    private static final int PAGE = 200;

    private final UnifiedJedis redis;
    private final long maxBytes;

    BuyerMemory(UnifiedJedis redis, Settings settings) {
        this.redis = redis;
        maxBytes = settings.buyerCountsMemory().toBytes();
    }

    void limit() {
        redis.zremrangeByScore(TrafficKeys.REGISTER, 0, (double) Instant.now().getEpochSecond());
        long bytes = Stream.iterate(0, start -> start + PAGE)
                .map(this::page)
                .takeWhile(keys -> !keys.isEmpty())
                .mapToLong(this::bytesOf)
                .sum();
        if (bytes > maxBytes) {
            LOG.warn("The buyer counts outgrew flashgate.buyer-counts-memory, and start afresh");
            dropAll();
        }
    }

    /** A backend may have died halfway. */
    void finishDropping() {
        if (redis.hexists(TrafficKeys.STATE, "dropping")) {
            dropAll();
        }
    }

    private void dropAll() {
        Object left;
        do {
            var keys = Stream.concat(Stream.of(TrafficKeys.STATE, TrafficKeys.REGISTER), page(0).stream());
            left = DROP_BUYERS.run(redis, keys.toList(), List.of());
        } while (!left.equals(0L));
    }

    private List<String> page(int start) {
        return redis.zrange(TrafficKeys.REGISTER, start, start + PAGE - 1L);
    }

    private long bytesOf(List<String> keys) {
        try (var pipeline = redis.pipelined()) {
            var sizes = keys.stream().map(pipeline::memoryUsage).toList();
            pipeline.sync();
            return sizes.stream()
                    .mapToLong(size -> requireNonNullElse(size.get(), 0L))
                    .sum();
        }
    }
}
