package dev.flashgate.line;

import dev.flashgate.ledger.SaleRef;
import dev.flashgate.mirror.SaleKeys;
import dev.flashgate.platform.Json;
import dev.flashgate.platform.RedisScript;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import redis.clients.jedis.UnifiedJedis;

/** When each buyer last asked for their place, as the edges note it in Redis. */
@Component
class Sightings {
    /** A waiting page asks at least once a minute, even in a hidden tab. */
    private static final Duration AWAY_AFTER = Duration.ofMinutes(3);

    private static final RedisScript UNSEEN = RedisScript.onSale("unseen");

    private final UnifiedJedis redis;

    Sightings(UnifiedJedis redis) {
        this.redis = redis;
    }

    /** Whether the edges can serve this sale's buyers. */
    boolean isServed(SaleRef sale) {
        return unseen(sale, List.of()) != null;
    }

    /** Nobody is away for not having asked while that was impossible. */
    List<String> away(SaleRef sale, LineClock clock, List<String> buyers) {
        List<?> unseen = clock.steadySince().plus(AWAY_AFTER).isBefore(clock.beatAt()) ? unseen(sale, buyers) : null;
        return unseen == null
                ? List.of()
                : unseen.stream().map(String.class::cast).toList();
    }

    private @Nullable List<?> unseen(SaleRef sale, List<String> buyers) {
        return (List<?>) UNSEEN.run(
                redis, SaleKeys.of(sale).all(), List.of(Long.toString(AWAY_AFTER.toSeconds()), Json.write(buyers)));
    }
}
