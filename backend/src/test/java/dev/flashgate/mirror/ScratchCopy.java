package dev.flashgate.mirror;

import dev.flashgate.ledger.Basket;
import dev.flashgate.ledger.Change;
import dev.flashgate.ledger.Kind;
import dev.flashgate.ledger.RawEntry;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Json;
import dev.flashgate.platform.RedisScript;
import dev.flashgate.stack.Programs;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.ServerSocket;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.awaitility.Awaitility;
import redis.clients.jedis.RedisClient;
import redis.clients.jedis.UnifiedJedis;

/** A sale's ledger in memory, and its copy in a Redis that lasts as long as the tests do. */
public final class ScratchCopy {
    public static final UnifiedJedis REDIS = startRedis();
    private static final AtomicInteger SALES = new AtomicInteger();
    private static final RedisScript LOOKUP = RedisScript.onSale("lookup");

    public final SaleRef sale = new SaleRef(1, "sale-" + SALES.incrementAndGet());
    public final SaleKeys keys = SaleKeys.of(sale);
    public final List<RawEntry> ledger = new ArrayList<>();

    public void append(Change change) {
        ledger.add(new RawEntry(ledger.size() + 1, Json.name(change.kind()), Json.write(change.payload())));
    }

    /** A change to one unit of a sale without items. */
    public void append(Kind kind, long id, String... buyer) {
        append(Change.of(kind, List.of(Basket.of(id, Basket.UNNAMED_ITEM)), List.of(buyer), List.of()));
    }

    /** Offers the entries from one seq up to another, and returns the newest that is applied. */
    public long offer(int from, int to) {
        return new SaleCopy(REDIS).apply(sale, ledger.size(), ledger.subList(from - 1, to));
    }

    public long catchUp() {
        return offer(1, ledger.size());
    }

    /** What the edge learns: the status for the action, or why the copy cannot be believed. */
    public String status(String action, Instant now) {
        List<?> reply = lookup(action, now);
        return (String) reply.get(reply.size() > 1 ? 2 : 0);
    }

    /** What the edge learns of each item: how many are free, up to 20, or -1 if none can come back. */
    public List<Integer> levels() {
        return ((String) lookup("claims", Instant.now()).get(7))
                .chars()
                .mapToObj(sign -> sign - '0')
                .toList();
    }

    private List<?> lookup(String action, Instant now) {
        return Json.MAPPER.readValue(
                (String) LOOKUP.run(REDIS, keys.all(), List.of(Long.toString(now.toEpochMilli()), "[]", action, "")),
                List.class);
    }

    private static UnifiedJedis startRedis() {
        try {
            int port;
            try (var free = new ServerSocket(0)) {
                port = free.getLocalPort();
            }
            Process server = new ProcessBuilder(
                            Programs.require("redis-server", "redis-server").toString(),
                            "--bind",
                            "127.0.0.1",
                            "--port",
                            "" + port,
                            "--save",
                            "")
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
            Runtime.getRuntime().addShutdownHook(new Thread(server::destroy));
            UnifiedJedis redis = RedisClient.create("127.0.0.1", port);
            Awaitility.await()
                    .atMost(Duration.ofMinutes(1))
                    .ignoreExceptions()
                    .pollInSameThread() // another would wait for this class to be initialised
                    .until(() -> redis.ping().equals("PONG"));
            return redis;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
