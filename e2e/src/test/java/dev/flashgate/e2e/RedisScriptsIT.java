package dev.flashgate.e2e;

import static dev.flashgate.e2e.Site.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.stack.RedisServer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.JedisMonitor;
import redis.clients.jedis.exceptions.JedisConnectionException;

/** What the scripts do inside Redis, as MONITOR shows it. */
class RedisScriptsIT {
    private static final String KEYS = "fg:traffic:{site}:";
    private static final Pattern KEY = Pattern.compile("\"(fg:[^\"]*)\"");
    private static final int MANY_KEYS = 2000;

    private final Site site = Site.shared();

    @Test
    void scriptsTouchOnlyTheKeysTheyDeclareAndFewAtATime() {
        Queue<String> commands = new ConcurrentLinkedQueue<>();
        try (Jedis watcher = site.stack.servers(RedisServer.class).getFirst().connect()) {
            Thread.startVirtualThread(() -> monitor(watcher, commands));
            eventually(() -> assertThat(commands).isNotEmpty());
            outgrowTheBuyerCounts();
            TestSale sale = site.sale(2);
            site.pay(sale.win("ann")).expect(200);
            site.cancel("bob", sale.win("bob")).expect(200);
            eventually(() -> assertThat(
                            site.<Boolean>redis(redis -> redis.exists(KEYS + "tried:old-" + (MANY_KEYS - 1))))
                    .isFalse());
            sale.win("cy");
            eventually(() -> assertThat(
                            sale.get("/report").json().at("/traffic/buyers").asInt())
                    .isPositive());
            site.admin("GET", "/admin/traffic?by=month", null).expect(200);
        }
        List<String> declared = List.of();
        var undeclared = new ArrayList<String>();
        for (String command : commands) {
            List<String> keys =
                    KEY.matcher(command).results().map(key -> key.group(1)).toList();
            if (command.matches("(?is)[^\"]*\"EVAL.*")) {
                declared = keys;
                assertThat(declared.size()).isLessThan(MANY_KEYS / 4);
            } else if (command.contains(" lua] ") && !declared.containsAll(keys)) {
                undeclared.add(command);
            }
        }
        assertThat(undeclared.stream().limit(3)).isEmpty();
    }

    @Test
    void aDropOfTheBuyerCountsThatWasCutShortIsFinished() {
        site.redis(redis -> redis.sadd(KEYS + "tried:left-over", "0"));
        site.redis(redis -> redis.zadd(KEYS + "register", Double.MAX_VALUE, KEYS + "tried:left-over"));
        site.redis(redis -> redis.hset(KEYS + "state", "dropping", "1"));
        TestSale sale = site.sale(1);
        sale.win("ann");
        eventually(() -> assertThat(
                        sale.get("/report").json().at("/traffic/buyers").asInt())
                .isOne());
        assertThat(site.<Boolean>redis(redis -> redis.exists(KEYS + "tried:left-over")))
                .isFalse();
    }

    private void outgrowTheBuyerCounts() {
        double expiry = Instant.now().getEpochSecond() + 3600;
        site.redis(redis -> {
            var transaction = redis.multi();
            IntStream.range(0, MANY_KEYS).mapToObj(n -> KEYS + "tried:old-" + n).forEach(key -> {
                transaction.setrange(key, 2000, "x");
                transaction.zadd(KEYS + "register", expiry, key);
            });
            return transaction.exec();
        });
    }

    private static void monitor(Jedis watcher, Queue<String> commands) {
        try {
            watcher.monitor(new JedisMonitor() {
                @Override
                public void onCommand(String command) {
                    commands.add(command);
                }
            });
        } catch (JedisConnectionException expected) {
            // The test has closed it.
        }
    }
}
