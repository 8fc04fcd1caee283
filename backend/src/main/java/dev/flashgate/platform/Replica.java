package dev.flashgate.platform;

import static java.util.Objects.requireNonNullElse;

import com.zaxxer.hikari.HikariDataSource;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;

/** A MySQL server that may be following the master, and how far behind it is. */
final class Replica implements AutoCloseable {
    private static final Duration MAX_LAG = Duration.ofSeconds(1);
    private static final double WATCH_SECONDS = 0.2;

    final String host;
    final HikariDataSource pool;
    private Replicas.@Nullable Position awaited;
    private volatile @Nullable Long currentAtNanos;
    private volatile @Nullable Duration lag;

    Replica(String host, HikariDataSource pool) {
        this.host = host;
        this.pool = pool;
    }

    /** Waits a moment for the server to apply what the master had. */
    static boolean reaches(JdbcClient server, Replicas.Position position, double seconds) {
        return server.sql("SELECT WAIT_FOR_EXECUTED_GTID_SET(?, ?) = 0")
                .params(position.gtids(), seconds)
                .query(Boolean.class)
                .single();
    }

    /** Times how long one of the master's positions takes to arrive, since MySQL's own figure misses a stalled link. */
    synchronized void watch(Replicas.Position latest) {
        Replicas.Position position = requireNonNullElse(awaited, latest);
        try {
            boolean arrived = reaches(JdbcClient.create(pool), position, WATCH_SECONDS);
            awaited = arrived ? null : position;
            Duration age = Duration.ofNanos(System.nanoTime() - position.takenAtNanos());
            Duration before = lag;
            lag = arrived || before == null || age.compareTo(before) > 0 ? age : before;
            if (arrived) {
                currentAtNanos = position.takenAtNanos();
            }
        } catch (DataAccessException e) {
            fail(e);
        }
    }

    boolean isUsable() {
        Long currentAt = currentAtNanos;
        return currentAt != null && System.nanoTime() - currentAt < MAX_LAG.toNanos();
    }

    /** Null while it does not answer. */
    @Nullable
    Duration lag() {
        return lag;
    }

    /** Until the next look finds it well. */
    void skip() {
        currentAtNanos = null;
    }

    void fail(RuntimeException cause) {
        skip();
        lag = null;
        Faults.log("read from the replica " + host, cause);
    }

    @Override
    public void close() {
        pool.close();
    }
}
