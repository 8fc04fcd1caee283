package dev.flashgate.traffic;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import dev.flashgate.ledger.Head;
import dev.flashgate.ledger.Ledger;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Chores;
import dev.flashgate.platform.Json;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import redis.clients.jedis.UnifiedJedis;
import redis.clients.jedis.params.XAddParams;

/** A sale's last ten minutes, second by second: the edges write the answers, and this class the stock. */
@Component
public class Timeline {
    private static final Duration LENGTH = Duration.ofMinutes(10);
    private static final Duration KEPT = LENGTH.plusMinutes(1);

    /** A chart that starts in a quiet spell soon finds a value. */
    private static final int REPEAT_SECONDS = 10;

    public record Units(int free, int held, int confirmed) {}

    /** Latencies are upper bounds, of clicks alone. A second without units has those of the one before. */
    public record Second(
            long at,
            Map<String, Long> answers,
            @Nullable Integer p50Millis,
            @Nullable Integer p99Millis,
            @Nullable Units units) {}

    private record Sample(
            long at,
            @Nullable Map<String, Long> answers,
            @Nullable Map<Integer, Long> latency,
            @Nullable Units units) {}

    private final UnifiedJedis redis;
    private final Ledger ledger;
    private Map<SaleRef, Units> lastSampled = Map.of();
    private long lastSecond;

    Timeline(UnifiedJedis redis, Ledger ledger, Chores chores) {
        this.redis = redis;
        this.ledger = ledger;
        chores.add("sample the stock", this::sampleStock);
    }

    public List<Second> since(SaleRef sale, long epochSecond) {
        long from = Math.max(epochSecond, Instant.now().minus(LENGTH).getEpochSecond());
        var bySecond = redis.xrange(TrafficKeys.of("live", sale.id()), from + "000", "+").stream()
                .map(entry -> Json.MAPPER.readValue(entry.getFields().get("sample"), Sample.class))
                .filter(sample -> sample.at >= from)
                .collect(groupingBy(Sample::at, TreeMap::new, Collectors.toList()));
        return bySecond.values().stream().map(Timeline::merge).toList();
    }

    private static Second merge(List<Sample> samples) {
        var answers = new TreeMap<String, Long>();
        var latency = new TreeMap<Integer, Long>();
        Units units = null;
        for (Sample sample : samples) {
            if (sample.answers != null && sample.latency != null) {
                sample.answers.forEach((code, count) -> answers.merge(code, count, Long::sum));
                sample.latency.forEach((bound, count) -> latency.merge(bound, count, Long::sum));
            } else {
                units = sample.units;
            }
        }
        return new Second(samples.getFirst().at, answers, percentile(latency, 0.5), percentile(latency, 0.99), units);
    }

    private static @Nullable Integer percentile(SortedMap<Integer, Long> counts, double share) {
        double left =
                share * counts.values().stream().mapToLong(Long::longValue).sum();
        for (var bucket : counts.entrySet()) {
            left -= bucket.getValue();
            if (left <= 0) {
                return bucket.getKey();
            }
        }
        return null;
    }

    private void sampleStock() {
        Instant now = Instant.now();
        if (now.getEpochSecond() == lastSecond) {
            return;
        }
        lastSecond = now.getEpochSecond();
        Map<SaleRef, Units> current = ledger.liveHeads().stream()
                .collect(toMap(Head::sale, head -> new Units(head.free(), head.held(), head.confirmed())));
        var trim = XAddParams.xAddParams()
                .minId(Long.toString(now.minus(KEPT).toEpochMilli()))
                .approximateTrimming();
        try (var pipeline = redis.pipelined()) {
            current.forEach((sale, units) -> {
                if (lastSecond % REPEAT_SECONDS == 0 || !units.equals(lastSampled.get(sale))) {
                    String key = TrafficKeys.of("live", sale.id());
                    pipeline.xadd(key, trim, Map.of("sample", Json.write(new Sample(lastSecond, null, null, units))));
                    pipeline.expire(key, KEPT.toSeconds());
                }
            });
        }
        lastSampled = current;
    }
}
