package dev.flashgate.platform;

import io.prometheus.metrics.core.metrics.Counter;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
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

    private Faults() {}

    /** Whether MySQL or Redis failed, as opposed to Flashgate's own code. */
    public static boolean isOutage(Throwable fault) {
        return fault instanceof JedisException
                || fault instanceof TransactionException
                || (fault instanceof DataAccessException && !(fault instanceof DataIntegrityViolationException));
    }

    public static void log(String activity, Throwable fault) {
        COUNT.labelValues(activity).inc();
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
