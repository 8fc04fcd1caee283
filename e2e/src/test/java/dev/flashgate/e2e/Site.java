package dev.flashgate.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.base.Json;
import dev.flashgate.base.Waiting;
import dev.flashgate.client.Tokens;
import dev.flashgate.stack.Layout;
import dev.flashgate.stack.RedisServer;
import dev.flashgate.stack.Stack;
import dev.flashgate.stack.StackFile;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import org.awaitility.Awaitility;
import org.awaitility.core.ThrowingRunnable;
import redis.clients.jedis.Jedis;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A real stack, started by the code behind {@code flashgate up}, and the ways tests talk to it. */
final class Site {
    /** Far more than anything needs. It only bounds a test that has failed. */
    static final Duration PATIENCE = Duration.ofSeconds(60);

    static final List<String> SIZES = List.of("s", "m", "l", "xl");

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final AtomicInteger SALES = new AtomicInteger();
    /** The ports of the identity provider that the shared stack trusts, and of the one other origin that it allows. */
    static final int PROVIDER_PORT = Stack.freePorts() + Layout.PORTS - 2;

    static final int STOREFRONT_PORT = PROVIDER_PORT - 1;

    /** Started by the first test that asks. If that fails, the others fail at once. */
    private static final FutureTask<Site> SHARED = new FutureTask<>(() -> new Site(Stack.scratch(
            false,
            true,
            "flashgate.keep-finished-sales=1h",
            "flashgate.order-number-prefix=T-",
            "flashgate.page.logo-url=/assets/icon.svg",
            "flashgate.page.colour=#ffd400",
            "flashgate.time-zone=Asia/Shanghai",
            "flashgate.buyer-counts-memory=3MB",
            "flashgate.edge.allowed-origins=HTTPS://Shop.example:443/, " + Layout.url(STOREFRONT_PORT),
            "flashgate.identity.jwks-url=" + Layout.url(PROVIDER_PORT) + "/jwks",
            "flashgate.identity.issuer=" + Layout.url(PROVIDER_PORT),
            "flashgate.identity.audience=storefront",
            "flashgate.order-number-start=5000")));

    final Stack stack;
    final StackFile keys;

    Site(Stack stack) throws IOException {
        this.stack = stack;
        stack.discardOnExit();
        keys = stack.up(_ -> {});
    }

    /** The stack that most tests share. Each test uses sales of its own, and leaves the servers running. */
    static synchronized Site shared() {
        SHARED.run();
        if (SHARED.state() == Future.State.FAILED) {
            throw new IllegalStateException("the shared stack did not start", SHARED.exceptionNow());
        }
        return SHARED.resultNow();
    }

    static void eventually(ThrowingRunnable assertion) {
        Awaitility.await()
                .atMost(PATIENCE)
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(50))
                .untilAsserted(assertion);
    }

    /** Runs the calls side by side, and returns their results in order. */
    static <T> List<T> atOnce(int count, IntFunction<T> call) {
        try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
            var calls = IntStream.range(0, count)
                    .mapToObj(i -> CompletableFuture.supplyAsync(() -> call.apply(i), threads))
                    .toList();
            return calls.stream().map(CompletableFuture::join).toList();
        }
    }

    /** Sends the request again for as long as the answer asks for that. */
    static Reply decided(Supplier<Reply> request) {
        var reply = new AtomicReference<Reply>();
        Waiting.until(PATIENCE, () -> !reply.updateAndGet(_ -> request.get()).asksToRetry());
        return reply.get();
    }

    ObjectNode saleFields(int stock) {
        return Json.MAPPER
                .createObjectNode()
                .put("id", "sale-" + SALES.incrementAndGet())
                .put("title", "A thing")
                .put("price", TestSale.PRICE)
                .put("currency", "USD")
                .put("stock", stock)
                .put("startsAt", Instant.now().minusSeconds(60).toString())
                .put("endsAt", Instant.now().plus(Duration.ofHours(2)).toString());
    }

    TestSale sale(int stock) {
        return sale(stock, _ -> {});
    }

    TestSale sale(int stock, Consumer<ObjectNode> changes) {
        ObjectNode fields = saleFields(stock);
        changes.accept(fields);
        String id =
                decided(() -> admin("POST", "/admin/sales", fields)).expect(201).get("id");
        eventually(() -> assertThat(buyers("GET", "/api/sales/" + id, null).get("status"))
                .isNotIn("", "preparing"));
        return new TestSale(this, id);
    }

    /** Its items are s, m, l and so on, with these stocks. */
    TestSale saleOfSizes(int maxPerBuyer, List<Integer> stocks, Consumer<ObjectNode> changes) {
        return sale(0, fields -> {
            fields.put("maxPerBuyer", maxPerBuyer).remove("stock");
            for (int i = 0; i < stocks.size(); i++) {
                String size = SIZES.get(i);
                fields.withArrayProperty("items")
                        .addObject()
                        .put("id", size)
                        .put("title", "Size " + size.toUpperCase(Locale.ROOT))
                        .put("sku", "SKU-" + size)
                        .put("stock", stocks.get(i));
            }
            changes.accept(fields);
        });
    }

    String token(String buyer) {
        return new Tokens(keys.tokenSecret()).sign(buyer, Duration.ofHours(1));
    }

    /** It opens in an hour, and its turns last one. */
    TestSale line(int stock, Consumer<ObjectNode> changes) {
        return sale(
                stock,
                fields -> changes.accept(fields.put("mode", "queue")
                        .put("turnSeconds", 3600)
                        .put("startsAt", Instant.now().plusSeconds(3600).toString())));
    }

    String courierToken(String courier) {
        return new Tokens(keys.tokenSecret()).sign(courier, Duration.ofHours(1), true);
    }

    Reply courier(String courier, String orderId, String action) {
        return decided(() -> buyers("POST", "/api/deliveries/" + orderId + "/" + action, courierToken(courier)));
    }

    /** Sends many buyers at once, as an edge does. The action is "claims" or "entries". */
    void sendToBackend(String action, TestSale sale, List<String> buyers) {
        buyers.stream()
                .gather(Gatherers.windowFixed(1000))
                .forEach(batch -> eventually(() -> assertThat(askBackend(action, sale, Map.of("buyers", batch)))
                        .allMatch(outcome -> outcome.asString().matches(".*entered.*|(won:)?\\d+"))));
    }

    JsonNode askBackend(String action, TestSale sale, Map<String, ?> clicks) {
        String url = Layout.url(stack.daemon("backend-1").server().ports().getFirst()) + "/internal/" + action + "/"
                + sale.id();
        return send("POST", url, stack.settings().require("edge-secret"), Json.MAPPER.writeValueAsString(clicks))
                .json();
    }

    Reply buyers(String method, String path, String token) {
        return send(method, keys.publicUrl() + path, token, "");
    }

    Reply admin(String method, String path, Object body, String... headers) {
        String text = body == null ? "" : body instanceof String raw ? raw : Json.MAPPER.writeValueAsString(body);
        return send(method, keys.adminUrl() + path, keys.adminKey(), text, headers);
    }

    Reply order(String orderId) {
        return decided(() -> admin("GET", "/admin/orders/" + orderId, null)).expect(200);
    }

    Reply cancel(String buyer, String orderId) {
        return decided(() -> buyers("POST", "/api/orders/" + orderId + "/cancel", token(buyer)));
    }

    Reply pay(String orderId, String paymentId, long amount) {
        return decided(() -> admin(
                "POST",
                "/admin/orders/" + orderId + "/payments",
                Map.of("paymentId", paymentId, "amount", amount, "currency", "USD")));
    }

    Reply pay(String orderId) {
        return pay(orderId, "pay-" + orderId, TestSale.PRICE);
    }

    Reply refund(String orderId, boolean restock) {
        return decided(() -> admin("POST", "/admin/orders/" + orderId + "/refund", Map.of("restock", restock)));
    }

    long claimsForwarded() {
        return keys.operator().edgeCounts().get("flashgate_edge_claims_forwarded_total");
    }

    List<String> sql(String statement, Object... parameters) {
        return stack.mysql().run(statement, parameters);
    }

    <T> T redis(Function<Jedis, T> commands) {
        try (Jedis redis = ((RedisServer) stack.daemon("redis-1").server()).connect()) {
            return commands.apply(redis);
        }
    }

    /** Runs the steps with a server killed, and starts it again afterwards. */
    void without(String server, ThrowingRunnable steps) throws Throwable {
        stack.daemon(server).kill();
        try {
            steps.run();
        } finally {
            stack.up(_ -> {});
        }
    }

    /** Runs the steps while a server is frozen. */
    void frozen(String server, ThrowingRunnable steps) throws Throwable {
        stack.daemon(server).signal("STOP");
        try {
            steps.run();
        } finally {
            stack.daemon(server).signal("CONT");
        }
    }

    static Reply send(String method, String url, String bearer, String body, String... headers) {
        return send(method, url, bearer, HttpRequest.BodyPublishers.ofString(body), headers);
    }

    static Reply send(String method, String url, String bearer, HttpRequest.BodyPublisher body, String... headers) {
        var request = HttpRequest.newBuilder(URI.create(url)).timeout(PATIENCE).method(method, body);
        if (bearer != null) {
            request.header("Authorization", "Bearer " + bearer);
        }
        if (headers.length > 0) {
            request.headers(headers);
        }
        try {
            var response = HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
            var reply = new Reply(response.statusCode(), response.headers(), response.body());
            ApiDescription.check(method, response.uri().getRawPath(), reply);
            return reply;
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(method + " " + url, e);
        }
    }
}
