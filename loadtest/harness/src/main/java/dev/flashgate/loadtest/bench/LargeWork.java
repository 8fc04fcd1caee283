package dev.flashgate.loadtest.bench;

import static dev.flashgate.loadtest.bench.Rig.require;

import dev.flashgate.base.Json;
import dev.flashgate.base.Table;
import dev.flashgate.base.Waiting;
import dev.flashgate.client.Operator;
import dev.flashgate.client.PublishedDraw;
import dev.flashgate.stack.Address;
import dev.flashgate.stack.RedisServer;
import dev.flashgate.stack.Server;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.args.FlushMode;
import tools.jackson.databind.JsonNode;

/** What has to stay exact and quick with a million buyers. Each figure is from one run. */
final class LargeWork {
    private static final int MILLION = 1_000_000;
    private static final int UNITS = 10_000;
    private static final int CONNECTIONS = 10_000;

    /** The wins per second within each tenth of the sale, by its ledger. */
    private static final String TENTHS = """
            SELECT ROUND(SUM(size) * 1e6 / TIMESTAMPDIFF(MICROSECOND, MIN(at), MAX(at))) FROM (
              SELECT at, size, (SUM(size) OVER (ORDER BY seq) - 1) * 10 DIV stock AS tenth
              FROM ledger JOIN sales USING (sale_no) WHERE id = ? AND kind = 'held') entries GROUP BY tenth ORDER BY tenth""";

    private final Rig rig;
    private final Wrk wrk;
    private final Path buyers;
    private final int port;
    private final List<List<String>> rows = new ArrayList<>();

    LargeWork(Rig rig, Wrk wrk) {
        this.rig = rig;
        this.wrk = wrk;
        buyers = rig.randomBuyers(MILLION);
        port = rig.stack.layout().port();
    }

    String run() throws IOException {
        stampede();
        String sale = sellAMillion();
        visitors(sale);
        lookUps(sale);
        rebuild(sale);
        draw();
        return Table.of(rows);
    }

    private void stampede() {
        String sale = rig.createSale(UNITS, _ -> {});
        Map<String, Long> counts = rig.edgeCountsDuring(() -> new Wrk(CONNECTIONS, wrk.seconds())
                .runThrough(
                        port,
                        buyers,
                        Rig.buy(sale),
                        () -> rig.operator.edgeCounts().getOrDefault("flashgate_edge_click_seconds_count", 0L)
                                >= MILLION));
        require(
                Rig.answered(counts, "won") + Rig.answered(counts, "all_held") == MILLION,
                "some of the million got no final answer: " + counts);
        note(
                "10,000 connections, 1 million clicks, 10,000 units",
                "%,d won, no error, %,d claims reached Java"
                        .formatted(Rig.answered(counts, "won"), Rig.forwarded(counts)));
        rig.awaitWebhooks(sale);
        rig.awaitCounters();
    }

    private String sellAMillion() {
        long start = System.nanoTime();
        String sale = rig.createSale(MILLION, _ -> {});
        note("Preparing 1 million units", "%,.0f/s".formatted(MILLION / secondsSince(start)));
        wrk.runThrough(port, buyers, Rig.buy(sale), () -> rig.field(sale, "free") == 0);
        rig.edit(sale, Json.MAPPER.createObjectNode().putNull("webhookUrl"));
        List<Double> rates = rig.stack.mysql().run(TENTHS, sale).stream()
                .map(Double::valueOf)
                .toList();
        note(
                "Selling them",
                "first tenth %,.0f/s, last %,.0f/s (%.2f)"
                        .formatted(rates.getFirst(), rates.getLast(), rates.getLast() / rates.getFirst()));
        return sale;
    }

    private void visitors(String sale) {
        Supplier<JsonNode> traffic =
                () -> rig.operator.get(Operator.path("sales", sale, "report")).path("traffic");
        wrk.runThrough(
                port,
                rig.write("browsers", IntStream.range(0, MILLION).mapToObj(n -> "browser-" + n)),
                "GET /s/" + sale + "/ HTTP/1.1\r\nHost: bench\r\nAccept-Encoding: gzip\r\nUser-Agent: {}\r\n\r\n",
                () -> traffic.get().path("views").asLong() >= MILLION);
        rig.awaitCounters();
        JsonNode counted = traffic.get();
        note(
                "Counting 1 million of each",
                "%,d views, %,d visitors, %,d buyers"
                        .formatted(
                                counted.path("views").asLong(),
                                counted.path("visitors").asLong(),
                                counted.path("buyers").asLong()));
        JsonNode today = rig.operator
                .get(Operator.path("traffic") + "?by=month&sale=" + sale)
                .path("periods")
                .path(0);
        note(
                "The same sale's month, from the bitmaps",
                "%,d buyers".formatted(today.path("buyers").asLong()));
    }

    private void lookUps(String sale) throws IOException {
        List<String> names = rig.stack
                .mysql()
                .run(
                        "SELECT IF(unit_no % 100000, user_id, order_id) FROM orders JOIN sales USING (sale_no) WHERE id = ? AND unit_no % 50000 = 0",
                        sale);
        note(
                "Search among 1 million orders, slowest of 20",
                "%.0f ms".formatted(slowestMillis(names.stream().map(name -> Operator.path("search") + "?q=" + name))));
        note(
                "The whole live view, slowest of 20",
                "%.0f ms".formatted(slowestMillis(names.stream().map(_ -> Operator.path("sales", sale, "live")))));

        Path file = rig.stack.folder().resolve("orders.csv");
        long start = System.nanoTime();
        rig.operator.download(Operator.path("sales", sale, "orders.csv"), file);
        double seconds = secondsSince(start);
        try (Stream<String> lines = Files.lines(file)) {
            require(lines.count() == MILLION + 1, "the export lacks rows");
        }
        note("Export", "%,.0f rows/s".formatted(MILLION / seconds));
    }

    private double slowestMillis(Stream<String> paths) {
        return paths.mapToDouble(path -> {
                    long start = System.nanoTime();
                    require(!rig.operator.get(path).isEmpty(), path + " found nothing");
                    return 1000 * secondsSince(start);
                })
                .max()
                .orElseThrow();
    }

    private void rebuild(String sale) {
        for (RedisServer server : rig.stack.servers(RedisServer.class)) {
            try (Jedis redis = server.connect()) {
                redis.flushAll(FlushMode.ASYNC);
            }
        }
        long start = System.nanoTime();
        Waiting.pause(Duration.ofMillis(200)); // longer than the edge keeps a status
        Rig.await("the sale was not rebuilt", () -> Server.answers(Address.local(port), "/api/sales/" + sale, ""));
        note("Rebuilding 1 million winners after a Redis wipe", "%.1f s".formatted(secondsSince(start)));
    }

    private void draw() {
        String draw = rig.createSale(UNITS, fields -> fields.put("mode", "draw"));
        Wrk.Result load = wrk.runThrough(port, buyers, Rig.enter(draw), () -> rig.entries(draw) == MILLION);
        note("Storing 1 million entries", "%,.0f/s".formatted(load.perSecond(MILLION)));
        long start = System.nanoTime();
        rig.edit(
                draw, Json.MAPPER.createObjectNode().put("endsAt", Instant.now().toString()));
        Rig.await("the units were not allotted", () -> rig.field(draw, "held") == UNITS);
        note("Drawing them and allotting 10,000 units", "%.1f s".formatted(secondsSince(start)));
        start = System.nanoTime();
        new PublishedDraw(rig.addresses.publicUrl() + "/s/" + draw + "/").verify("");
        note("Verifying that draw", "%.1f s".formatted(secondsSince(start)));
    }

    private void note(String what, String figures) {
        rows.add(List.of(what, figures));
        System.err.println("  " + String.join(": ", rows.getLast()));
    }

    private static double secondsSince(long nanos) {
        return (System.nanoTime() - nanos) / 1e9;
    }
}
