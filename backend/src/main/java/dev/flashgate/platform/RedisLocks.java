package dev.flashgate.platform;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;
import redis.clients.jedis.UnifiedJedis;
import redis.clients.jedis.exceptions.JedisException;

/** Locks that keep backends from doing the same work twice. Redis can lose one, so nothing's correctness rests on them. */
@Component
public class RedisLocks {
    private static final RedisScript LOCK = RedisScript.named("lock");
    private static final Duration LIFETIME = Duration.ofMillis(1500);

    private final UnifiedJedis redis;

    RedisLocks(UnifiedJedis redis) {
        this.redis = redis;
    }

    /** Runs the work and returns its result, or returns nothing if another holds the lock. */
    public <T> Optional<T> tryWith(String name, Supplier<T> work) {
        String owner = UUID.randomUUID().toString();
        if (!send("take", name, owner)) {
            return Optional.empty();
        }
        var done = new CountDownLatch(1);
        Thread.startVirtualThread(() -> renewUntil(done, name, owner));
        try {
            return Optional.of(work.get());
        } finally {
            done.countDown();
            sendOrLetExpire("release", name, owner);
        }
    }

    private void renewUntil(CountDownLatch done, String name, String owner) {
        try {
            while (!done.await(LIFETIME.toMillis() / 3, TimeUnit.MILLISECONDS)) {
                sendOrLetExpire("renew", name, owner);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void sendOrLetExpire(String action, String name, String owner) {
        try {
            send(action, name, owner);
        } catch (JedisException e) {
            Faults.log(action + " a lock", e);
        }
    }

    private boolean send(String action, String name, String owner) {
        return LOCK.run(redis, List.of("fg:lock:" + name), List.of(action, owner, Long.toString(LIFETIME.toMillis())))
                .equals(1L);
    }
}
