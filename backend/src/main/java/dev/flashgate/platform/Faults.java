package dev.flashgate.platform;

import io.prometheus.metrics.core.metrics.Counter;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.dao.DataAccessException;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.transaction.TransactionException;
import redis.clients.jedis.exceptions.JedisException;

/** Logs failures, at most one per activity every few seconds, so that an outage does not flood the disk. */
public final class Faults {
    private static final Logger LOG = LoggerFactory.getLogger(Faults.class);
    private static final long QUIET_NANOS = Duration.ofSeconds(5).toNanos();
    private static final Map<String, Long> LAST_LOGGED = new ConcurrentHashMap<>();

    private static final Counter COUNT = Counter.builder()
            .name("flashgate_faults_total")
            .help("Failures, by what was being done")
            .labelNames("activity")
            .withoutExemplars()
            .register();

    private static final Set<Integer> NO_ROOM = Set.of(1021, 1114);
    private static final AtomicBoolean RAN_OUT_OF_ROOM = new AtomicBoolean();

    private Faults() {}

    /** Whether MySQL has refused a write for want of disk space since this was last asked. */
    public static boolean ranOutOfRoom() {
        return RAN_OUT_OF_ROOM.getAndSet(false);
    }

    /** Whether MySQL or Redis failed, as opposed to Flashgate's own code. */
    public static boolean isOutage(Throwable fault) {
        return fault instanceof JedisException
                || fault instanceof TransactionException
                || (fault instanceof DataAccessException && !(fault instanceof DataIntegrityViolationException));
    }

    public static void log(String activity, Throwable fault) {
        COUNT.labelValues(activity).inc();
        if (NestedExceptionUtils.getMostSpecificCause(fault) instanceof SQLException cause
                && NO_ROOM.contains(cause.getErrorCode())) {
            RAN_OUT_OF_ROOM.set(true);
        }
        long now = System.nanoTime();
        if (LAST_LOGGED.merge(activity, now, (last, _) -> now - last < QUIET_NANOS ? last : now) != now) {
            return;
        }
        if (isOutage(fault)) {
            LOG.warn(
                    "Could not {}: {}",
                    activity,
                    NestedExceptionUtils.getMostSpecificCause(fault).toString());
        } else {
            LOG.error("Could not {}", activity, fault);
        }
    }
}
