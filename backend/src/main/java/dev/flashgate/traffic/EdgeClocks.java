package dev.flashgate.traffic;

import dev.flashgate.platform.RedisScript;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.springframework.stereotype.Component;
import redis.clients.jedis.UnifiedJedis;

/** What the edges' heartbeats say of their clocks. */
@Component
public class EdgeClocks {
    private static final RedisScript CLOCK = RedisScript.named("clock");
    private static final int SILENT_SECONDS = 10;

    private final UnifiedJedis redis;

    EdgeClocks(UnifiedJedis redis) {
        this.redis = redis;
    }

    /** How far each running edge is ahead of this backend, in ms. */
    public Map<String, Long> millisAhead() {
        long redisNow = (Long) CLOCK.run(redis, List.of(TrafficKeys.CLOCKS), List.of());
        long redisAhead = redisNow - System.currentTimeMillis();
        var ahead = new TreeMap<String, Long>();
        redis.hgetAll(TrafficKeys.CLOCKS).forEach((edge, beat) -> {
            String[] seenAndAhead = beat.split(" ", 2);
            if (redisNow / 1000 - Long.parseLong(seenAndAhead[0]) > SILENT_SECONDS) {
                redis.hdel(TrafficKeys.CLOCKS, edge);
            } else {
                ahead.put(edge, Long.parseLong(seenAndAhead[1]) + redisAhead);
            }
        });
        return ahead;
    }
}
