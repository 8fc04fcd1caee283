package dev.flashgate.id;

import static java.util.Objects.requireNonNull;

import com.zaxxer.hikari.HikariDataSource;
import dev.flashgate.platform.Database;
import dev.flashgate.platform.Faults;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;
import redis.clients.jedis.UnifiedJedis;
import redis.clients.jedis.exceptions.JedisException;

/** Hands out blocks of numbers that never overlap, whatever happens to Redis. */
@Component
class Counters implements AutoCloseable {
    private final UnifiedJedis redis;
    private final HikariDataSource pool;
    private final JdbcClient jdbc;
    private final TransactionTemplate ownTransaction;

    Counters(UnifiedJedis redis, Database database) {
        this.redis = redis;
        // Callers are inside transactions, so waiting for a second connection from their pool could deadlock.
        pool = database.pool("counters", 2, Database.Patience.SELLING);
        jdbc = JdbcClient.create(pool);
        ownTransaction = new TransactionTemplate(new JdbcTransactionManager(pool));
        ownTransaction.setPropagationBehavior(TransactionTemplate.PROPAGATION_REQUIRES_NEW);
    }

    /** Advances a Redis counter and returns its value before, or 0 when Redis cannot: the mark makes up for it. */
    long advance(String key, long size, @Nullable Duration lifetime) {
        try {
            long before = redis.incrBy(key, size) - size;
            if (lifetime != null && before == 0) {
                redis.expire(key, lifetime.toSeconds());
            }
            return before;
        } catch (JedisException e) {
            Faults.log("advance a counter", e);
            return 0;
        }
    }

    /** Returns the first number of a block: the proposed one, unless that could repeat an earlier block. */
    long claimBlock(String name, long proposed, long size) {
        return requireNonNull(ownTransaction.execute(_ -> {
            long mark = jdbc.sql("SELECT mark FROM counter_marks WHERE name = ? FOR UPDATE")
                    .param(name)
                    .query(Long.class)
                    .single();
            long first = Math.max(proposed, mark + 1);
            jdbc.sql("UPDATE counter_marks SET mark = ? WHERE name = ?")
                    .params(first + size - 1, name)
                    .update();
            return first;
        }));
    }

    @Override
    public void close() {
        pool.close();
    }
}
