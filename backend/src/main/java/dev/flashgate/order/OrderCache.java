package dev.flashgate.order;

import dev.flashgate.platform.Faults;
import dev.flashgate.platform.Json;
import dev.flashgate.platform.RedisScript;
import dev.flashgate.platform.SharedKeys;
import dev.flashgate.platform.Transactions;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;
import redis.clients.jedis.UnifiedJedis;
import redis.clients.jedis.exceptions.JedisException;
import redis.clients.jedis.params.SetParams;

/**
 * Orders cached in Redis, never older than the last change that was answered. A reader leases an empty key before it
 * asks MySQL, and may only fill its own lease. A writer overwrites the key before it commits, which voids any lease
 * and keeps new ones out until the commit is long over.
 */
@Component
class OrderCache {
    private static final RedisScript FILL = RedisScript.named("fill_cache");
    private static final Duration LIFETIME = Duration.ofSeconds(2);
    private static final Duration CHANGE_LIFETIME = Duration.ofSeconds(3);

    private final UnifiedJedis redis;

    OrderCache(UnifiedJedis redis) {
        this.redis = redis;
    }

    Optional<Order> get(long orderId, Supplier<Optional<Order>> fromMysql) {
        String lease = "lease:" + ThreadLocalRandom.current().nextLong();
        String cached;
        try {
            cached =
                    redis.setGet(key(orderId), lease, SetParams.setParams().nx().px(LIFETIME.toMillis()));
        } catch (JedisException e) {
            Faults.log("read the order cache", e);
            return fromMysql.get();
        }
        if (cached != null) {
            return cached.startsWith("{") ? Optional.of(Json.MAPPER.readValue(cached, Order.class)) : fromMysql.get();
        }
        Optional<Order> order = fromMysql.get();
        try {
            order.ifPresent(found -> FILL.run(redis, List.of(key(orderId)), List.of(lease, Json.write(found))));
        } catch (JedisException e) {
            Faults.log("fill the order cache", e);
        }
        return order;
    }

    /** Call within the transaction that changes the orders. */
    void markChanging(List<Long> orderIds) {
        long start = System.nanoTime();
        boolean marked = tryToMark(orderIds);
        Transactions.afterCommit(() -> {
            if (!marked || System.nanoTime() - start > CHANGE_LIFETIME.toNanos()) {
                outlastCachedCopies();
            }
        });
    }

    private boolean tryToMark(List<Long> orderIds) {
        var lifetime = SetParams.setParams().px(CHANGE_LIFETIME.toMillis());
        try (var pipeline = redis.pipelined()) {
            var replies = orderIds.stream()
                    .map(id -> pipeline.set(key(id), "changing", lifetime))
                    .toList();
            pipeline.sync();
            return replies.stream().allMatch(reply -> "OK".equals(reply.get()));
        } catch (JedisException | IllegalStateException e) {
            Faults.log("mark changing orders in Redis", e);
            return false;
        }
    }

    /** Payments must go on without Redis. Their answer waits instead, until no old copy can be left. */
    private static void outlastCachedCopies() {
        try {
            Thread.sleep(LIFETIME);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static String key(long orderId) {
        return SharedKeys.NAMES.orderPrefix() + orderId;
    }
}
