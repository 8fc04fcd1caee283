package dev.flashgate.loadtest.bench;

import dev.flashgate.base.Failure;
import dev.flashgate.base.Json;
import dev.flashgate.base.Waiting;
import dev.flashgate.client.Operator;
import dev.flashgate.client.Tokens;
import dev.flashgate.stack.EdgeServer;
import dev.flashgate.stack.Layout;
import dev.flashgate.stack.Stack;
import dev.flashgate.stack.StackFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** The benchmark's stack, and the sales, tokens and counts that every kind of work needs. */
final class Rig {
    static final long PRICE = 4900;
    static final Duration PATIENCE = Duration.ofMinutes(10);

    final Stack stack;
    final StackFile addresses;
    final Operator operator;
    final String shopKey;
    final PlainNginx plain;
    private final List<String> sales = new CopyOnWriteArrayList<>();

    Rig(Stack stack, StackFile addresses, PlainNginx plain) {
        this.stack = stack;
        this.addresses = addresses;
        this.operator = addresses.operator();
        this.shopKey = operator.post(Operator.path("keys"), Map.of("name", "bench", "role", "shop"))
                .path("key")
                .asString();
        this.plain = plain;
    }

    /** Asks for the newest sale's live view each second, as an open console does. */
    ExecutorService watch() {
        var console = Executors.newSingleThreadScheduledExecutor();
        var _ = console.scheduleAtFixedRate(
                () -> {
                    try {
                        if (!sales.isEmpty()) {
                            operator.get(Operator.path("sales", sales.getLast(), "live") + "?since="
                                    + (Instant.now().getEpochSecond() - 5));
                        }
                    } catch (Failure e) {
                        System.err.println("  The live view failed: " + e.getMessage());
                    }
                },
                1,
                1,
                TimeUnit.SECONDS);
        return console;
    }

    /** By default it has a price, hour-long holds and a webhook URL. */
    String createSale(int stock, Consumer<ObjectNode> changes) {
        return createSales(1, stock, changes).getFirst();
    }

    List<String> createSales(int count, int stock, Consumer<ObjectNode> changes) {
        List<String> ids = IntStream.range(0, count)
                .mapToObj(_ -> postSale(stock, changes))
                .toList();
        ids.forEach(id -> operator.awaitPrepared(id, _ -> {}));
        return ids;
    }

    private String postSale(int stock, Consumer<ObjectNode> changes) {
        String id = "bench-" + (sales.size() + 1);
        ObjectNode sale = Json.MAPPER
                .createObjectNode()
                .put("id", id)
                .put("title", "Benchmark")
                .put("price", PRICE)
                .put("currency", "USD")
                .put("stock", stock)
                .put("startsAt", Instant.now().toString())
                .put("endsAt", Instant.now().plus(Duration.ofDays(1)).toString())
                .put("holdSeconds", 3600)
                .put("graceSeconds", 0)
                .put("webhookUrl", Layout.url(plain.port()) + "/webhooks");
        changes.accept(sale);
        operator.post(Operator.path("sales"), sale);
        sales.add(id);
        return id;
    }

    /** It takes places, and opens when it is told to. No turn lapses. */
    String createLine(int stock, Consumer<ObjectNode> changes) {
        return createSale(
                stock,
                sale -> changes.accept(sale.put("mode", "queue")
                        .put("turnSeconds", 86_400)
                        .put(
                                "startsAt",
                                Instant.now().plus(Duration.ofHours(12)).toString())));
    }

    void fillLine(Wrk wrk, String line, Path tokens, long length) {
        wrk.runUntil(stack.layout().port(), tokens, enter(line), () -> drawField(line, "length") == length);
    }

    String firstInLine(String line) {
        String first = "SELECT user_id FROM line_places JOIN sales USING (sale_no) WHERE id = ? ORDER BY score LIMIT 1";
        return stack.mysql().run(first, line).getFirst();
    }

    void open(String sale, Instant time) {
        edit(sale, Json.MAPPER.createObjectNode().put("startsAt", time.toString()));
    }

    void reloadEdge(Map<String, String> settings) throws IOException {
        new EdgeServer(stack.settings().withDefaults(settings))
                .reload(stack.daemon("edge").folder());
    }

    void edit(String sale, ObjectNode fields) {
        operator.send("PATCH", Operator.path("sales", sale), fields, Map.of());
    }

    /** Counting waits for a flood's end, and would otherwise slow the next run, the yardstick's too. */
    void awaitCounters() {
        Waiting.pause(Duration.ofMillis(1100));
        await(
                "the counters did not catch up",
                () -> !operator.get(Operator.path("traffic") + "?periods=1")
                        .path("counting")
                        .asBoolean());
    }

    void awaitWebhooks(String sale) {
        String done =
                "SELECT 1 FROM sales JOIN ledger_heads h USING (sale_no) JOIN ledger_cursors c USING (sale_no) WHERE id = ? AND reader = 'webhooks' AND c.seq > h.seq";
        if (stack.mysql().run(done, sale).isEmpty()) {
            await(
                    "the webhooks were not delivered",
                    () -> !stack.mysql().run(done, sale).isEmpty());
        }
        require(operator.get(Operator.path("sales", sale, "webhooks", "failed")).isEmpty(), "webhooks failed");
    }

    /** Returns the verdict in words, and fails on a broken promise. */
    String audit() {
        var broken = sales.stream()
                .filter(sale -> !operator.get(Operator.path("sales", sale, "audit"))
                        .path("ok")
                        .asBoolean())
                .toList();
        require(broken.isEmpty(), "the audit FAILED for " + broken);
        return "Audit: every promise kept in all " + sales.size() + " sales";
    }

    long field(String sale, String name) {
        return operator.get(Operator.path("sales", sale)).path(name).asLong();
    }

    long count(String sale, String state) {
        return Long.parseLong(column("COUNT(*)", sale, state).getFirst());
    }

    long entries(String sale) {
        return drawField(sale, "entries");
    }

    long drawField(String sale, String name) {
        return operator.get(Operator.path("sales", sale, "draw")).path(name).asLong(0);
    }

    List<String> column(String expression, String sale, String state) {
        return stack.mysql()
                .run(
                        "SELECT " + expression + " FROM orders JOIN sales USING (sale_no) WHERE id = ? AND state = ?",
                        sale,
                        state);
    }

    /** How far each of the edge's counters has moved during the work. */
    Map<String, Long> edgeCountsDuring(Runnable work) {
        Map<String, Long> before = operator.edgeCounts();
        work.run();
        Waiting.pause(Duration.ofMillis(300)); // until every worker has added its counts
        var moved = new HashMap<>(operator.edgeCounts());
        moved.replaceAll((series, count) -> count - before.getOrDefault(series, 0L));
        return moved;
    }

    static long answered(Map<String, Long> edgeCounts, String code) {
        return edgeCounts.getOrDefault("flashgate_edge_answers_total{code=\"" + code + "\"}", 0L);
    }

    static long forwarded(Map<String, Long> edgeCounts) {
        return edgeCounts.getOrDefault("flashgate_edge_claims_forwarded_total", 0L);
    }

    static Stream<String> randomIds(long count) {
        return Stream.generate(() -> UUID.randomUUID().toString()).limit(count);
    }

    Path randomBuyers(long count) {
        return tokens("buyers-" + count, randomIds(count));
    }

    Path tokens(String name, Stream<String> buyers) {
        return tokens(name, buyers, Map.of());
    }

    Path tokens(String name, Stream<String> buyers, Map<String, ?> claims) {
        var tokens = new Tokens(addresses.tokenSecret());
        return write(name, buyers.parallel().map(buyer -> tokens.sign(buyer, Duration.ofDays(1), claims)));
    }

    Path write(String name, Stream<String> lines) {
        try {
            return Files.write(stack.folder().resolve(name + ".txt"), lines.toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A line for each whole request. */
    Path requests(Stream<String> requests) {
        return write("requests", requests.map(request -> request.replace("\r\n", "\t")));
    }

    String payment(String orderId) {
        String body = "{\"paymentId\":\"" + UUID.randomUUID() + "\",\"amount\":" + PRICE + ",\"currency\":\"USD\"}";
        return call("POST /admin/orders/" + orderId + "/payments", shopKey, body);
    }

    static String buy(String sale) {
        return request("POST /api/sales/" + sale + "/orders");
    }

    static String enter(String draw) {
        return request("POST /api/sales/" + draw + "/entries");
    }

    static String request(String methodAndPath) {
        return call(methodAndPath, "{}", "");
    }

    static String call(String methodAndPath, String bearer, String body) {
        String length = body.isEmpty() ? "" : "\r\nContent-Length: " + body.length();
        return methodAndPath + " HTTP/1.1\r\nHost: bench\r\nAuthorization: Bearer " + bearer + length + "\r\n\r\n"
                + body;
    }

    static void await(String otherwise, BooleanSupplier condition) {
        require(
                Waiting.until(PATIENCE, () -> {
                    Waiting.pause(Duration.ofMillis(100));
                    return condition.getAsBoolean();
                }),
                otherwise);
    }

    static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new Failure("the benchmark is void: " + otherwise);
        }
    }
}
