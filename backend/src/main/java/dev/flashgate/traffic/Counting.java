package dev.flashgate.traffic;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.flashgate.platform.Chores;
import dev.flashgate.platform.Json;
import dev.flashgate.platform.RedisLocks;
import dev.flashgate.platform.RedisScript;
import dev.flashgate.platform.Settings;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import redis.clients.jedis.UnifiedJedis;

/** Works the edges' queue of tallies into the counters. */
@Component
class Counting {
    private static final RedisScript COUNT_BUYERS = RedisScript.named("count_buyers");
    private static final RedisScript COUNT_VIEWS = RedisScript.named("count_views");

    /** Small enough that a buyer's look-up never waits long behind one. */
    private static final int CHUNK = 1000;

    private final UnifiedJedis redis;
    private final Settings settings;
    private final BuyerMemory memory;

    Counting(UnifiedJedis redis, Settings settings, BuyerMemory memory, RedisLocks locks, Chores chores) {
        this.redis = redis;
        this.settings = settings;
        this.memory = memory;
        chores.add(
                "count traffic",
                1,
                () -> hasWork() ? List.of("traffic") : List.<String>of(),
                name -> locks.tryWith(name, this::countSome).orElse(false));
    }

    private boolean hasWork() {
        return redis.exists(TrafficKeys.QUEUE) && !redis.exists(TrafficKeys.FLOOD);
    }

    private boolean countSome() {
        memory.finishDropping();
        for (int items = 0; items < 20 && hasWork(); items++) {
            countNext();
        }
        memory.limit();
        return hasWork();
    }

    /** Everything before the last step is safe to repeat. */
    private void countNext() {
        String takenBefore = requireNonNullElse(redis.hget(TrafficKeys.STATE, "taken"), "0");
        byte[] item = redis.lindex(TrafficKeys.QUEUE.getBytes(UTF_8), 0);
        if (item == null) {
            return;
        }
        Tally tally = Tally.parse(item);
        LocalDate day = LocalDate.ofInstant(tally.at(), settings.timeZone());
        long expiry = tally.at().plus(settings.keepCounts()).getEpochSecond();
        chunks(tally.buyers())
                .forEach(buyers -> COUNT_BUYERS.run(
                        redis,
                        List.of(
                                TrafficKeys.STATE,
                                TrafficKeys.NUMBERS,
                                TrafficKeys.REGISTER,
                                TrafficKeys.of("first-number", TrafficKeys.SITE, day),
                                TrafficKeys.of("tried", tally.saleId()),
                                TrafficKeys.of("buyers", tally.saleId(), day),
                                TrafficKeys.of("buyers", TrafficKeys.SITE, day)),
                        List.of(
                                Long.toString(tally.at().getEpochSecond()),
                                Long.toString(expiry),
                                Json.write(buyers))));
        chunks(tally.visitors())
                .forEach(visitors -> scopes("visitors", tally, day).forEach(key -> {
                    redis.pfadd(key, visitors.toArray(String[]::new));
                    redis.expireAt(key, expiry);
                }));
        COUNT_VIEWS.run(
                redis,
                Stream.concat(Stream.of(TrafficKeys.STATE, TrafficKeys.QUEUE), scopes("views", tally, day))
                        .toList(),
                List.of(takenBefore, Long.toString(tally.views()), Long.toString(expiry)));
    }

    private static Stream<String> scopes(String counter, Tally tally, LocalDate day) {
        return Stream.of(
                TrafficKeys.of(counter, tally.saleId()),
                TrafficKeys.of(counter, tally.saleId(), day),
                TrafficKeys.of(counter, TrafficKeys.SITE, day));
    }

    private static Stream<List<String>> chunks(List<String> members) {
        return members.stream().gather(Gatherers.windowFixed(CHUNK));
    }
}
