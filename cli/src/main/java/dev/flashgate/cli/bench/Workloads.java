package dev.flashgate.cli.bench;

import dev.flashgate.cli.api.Operator;
import dev.flashgate.cli.api.Tokens;
import dev.flashgate.cli.base.Failure;
import dev.flashgate.cli.base.Json;
import dev.flashgate.cli.base.Waiting;
import dev.flashgate.cli.stack.Layout;
import dev.flashgate.cli.stack.Stack;
import dev.flashgate.cli.stack.StackFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** The kinds of work that the benchmark times. Each checks that the answers it counted were the right ones. */
final class Workloads {
    /** More than plain Nginx answers on one core of the machines this was tried on. */
    private static final int BUYERS_PER_SECOND = 150_000;

    private static final int MAX_STOCK = 10_000_000;
    private static final int SOLD_OUT_STOCK = 10_000;
    private static final int EXPIRING_HOLDS = 100_000;
    private static final int FILL_SECONDS = 30;
    private static final long PRICE = 4900;
    private static final Duration PATIENCE = Duration.ofMinutes(5);

    private final Stack stack;
    private final StackFile addresses;
    private final Operator operator;
    private final PlainNginx plain;
    private final Wrk wrk;
    private final Scores scores;
    private final List<String> sales = new ArrayList<>();

    Workloads(Stack stack, StackFile addresses, PlainNginx plain, Wrk wrk, Scores scores) {
        this.stack = stack;
        this.addresses = addresses;
        this.operator = addresses.operator();
        this.plain = plain;
        this.wrk = wrk;
        this.scores = scores;
    }

    List<String> sales() {
        return sales;
    }

    Path signBuyers() throws IOException {
        return tokens(
                "buyers",
                Stream.generate(() -> UUID.randomUUID().toString()).limit((long) BUYERS_PER_SECOND * wrk.seconds()));
    }

    void plainNginx(Path buyers) throws IOException {
        Wrk.Result load = wrk.run(plain.port(), buyers, buy("plain"));
        scores.add(Scores.YARDSTICK, load.perSecond(load.requests()), load);
    }

    /** Returns the sale, whose winners hold their orders. */
    String wins(String work, Path buyers) throws IOException {
        int stock = (int) Math.min(MAX_STOCK, scores.rate(Scores.YARDSTICK) * wrk.seconds() * 0.4);
        long start = System.nanoTime();
        String sale = createSale(stock, PRICE, 3600, true);
        scores.add("Units prepared", stock * 1e9 / (System.nanoTime() - start), null);

        plainNginx(buyers);
        Wrk.Result load = wrk.run(stack.layout().port(), buyers, buy(sale));
        long stored = count(sale, "held");
        require(load.errorStatuses() == 0, load.errorStatuses() + " buyers were refused in a sale with stock left");
        // MySQL also has the few whose answers wrk did not wait for.
        scores.add(work, load.perSecond(Math.min(stored, load.requests())), load);
        drainWebhooks(sale);
        return sale;
    }

    /** Returns a sale of vouchers that others than the benchmark's buyers have taken. */
    String sellOut() throws IOException {
        String sale = createSale(SOLD_OUT_STOCK, 0, 3600, false);
        fill(sale, tokens("early", IntStream.range(0, SOLD_OUT_STOCK).mapToObj(n -> "early-" + n)));
        return sale;
    }

    void refusals(String soldOutSale, Path buyers) throws IOException {
        plainNginx(buyers);
        answers("Sold-out refusals", "sold_out", buyers, buy(soldOutSale));
    }

    void repeatBuyers(String sale) throws IOException {
        answers(
                "Repeat-buyer answers",
                "already_won",
                tokens("winners", column("user_id", sale, "held").stream()),
                buy(sale));
    }

    void statusPolls(String sale, Path buyers) throws IOException {
        plainNginx(buyers);
        answers("Status polls", "status", buyers, request("GET /api/sales/" + sale));
    }

    void payments(String sale) throws IOException {
        Stream<String> lines = column("order_id", sale, "held").stream().map(id -> {
            String body = Json.MAPPER.writeValueAsString(
                    Map.of("paymentId", UUID.randomUUID(), "amount", PRICE, "currency", "USD"));
            return id + "/payments HTTP/1.1\tHost: bench\tAuthorization: Bearer " + addresses.adminKey()
                    + "\tContent-Length: " + body.length() + "\t\t" + body;
        });
        Wrk.Result load = wrk.run(stack.layout().operatorPort(), write("payments", lines), "POST /admin/orders/{}");
        require(load.errorStatuses() == 0, load.errorStatuses() + " payments were refused");
        scores.add("Payments confirmed", load.perSecond(Math.min(count(sale, "confirmed"), load.requests())), load);
        awaitWebhooks(sale);
    }

    /** Extends all holds to one instant, and times from there until every unit is free again. */
    Duration massExpiry(Path buyers) throws IOException {
        String sale = createSale(EXPIRING_HOLDS, PRICE, 1, true);
        Instant due = Instant.now().plusSeconds(FILL_SECONDS);
        operator.post(Operator.path("sales", sale, "extend-holds"), Map.of("until", due.toString()));
        fill(sale, buyers);
        require(Instant.now().isBefore(due), "the holds fell due before all of them were taken");
        Waiting.pause(Duration.between(Instant.now(), due));
        require(Waiting.until(PATIENCE, () -> field(sale, "free") == EXPIRING_HOLDS), "the holds did not expire");
        Duration taken = Duration.between(due, Instant.now());
        awaitWebhooks(sale);
        return taken;
    }

    private void answers(String work, String code, Path lines, String request) throws IOException {
        String series = "flashgate_edge_answers_total{code=\"" + code + "\"}";
        String forwarded = "flashgate_edge_claims_forwarded_total";
        Map<String, Long> before = operator.edgeCounts();
        Wrk.Result load = wrk.run(stack.layout().port(), lines, request);
        Waiting.pause(Duration.ofMillis(300)); // until every worker has added its counts
        Map<String, Long> after = operator.edgeCounts();
        long right = after.getOrDefault(series, 0L) - before.getOrDefault(series, 0L);
        require(right >= load.requests(), (load.requests() - right) + " answers were not " + code);
        require(
                Objects.equals(before.get(forwarded), after.get(forwarded)),
                "requests reached the backend during: " + work);
        scores.add(work, load.perSecond(load.requests()), load);
    }

    private void drainWebhooks(String sale) throws IOException {
        long before = plain.requestsServed();
        long start = System.nanoTime();
        awaitWebhooks(sale);
        scores.add("Webhooks delivered", (plain.requestsServed() - before) * 1e9 / (System.nanoTime() - start), null);
    }

    private void awaitWebhooks(String sale) {
        String done =
                "SELECT 1 FROM sales JOIN ledger_heads h USING (sale_no) JOIN ledger_cursors c USING (sale_no) WHERE id = ? AND reader = 'webhooks' AND c.seq > h.seq";
        require(
                Waiting.until(PATIENCE, () -> {
                    Waiting.pause(Duration.ofMillis(150));
                    return !stack.mysql().run(done, sale).isEmpty();
                }),
                "the webhooks were not delivered");
        require(operator.get(Operator.path("sales", sale, "webhooks", "failed")).isEmpty(), "webhooks failed");
    }

    private void fill(String sale, Path buyers) throws IOException {
        var filling = new Wrk(wrk.connections(), FILL_SECONDS);
        require(
                filling.runUntil(() -> field(sale, "free") == 0, stack.layout().port(), buyers, buy(sale)),
                "the sale did not sell out in time");
    }

    private String createSale(int stock, long price, int holdSeconds, boolean webhooks) {
        String id = "bench-" + (sales.size() + 1);
        ObjectNode sale = Json.MAPPER
                .createObjectNode()
                .put("id", id)
                .put("title", "Benchmark")
                .put("price", price)
                .put("currency", "USD")
                .put("stock", stock)
                .put("startsAt", Instant.now().toString())
                .put("endsAt", Instant.now().plus(Duration.ofDays(1)).toString())
                .put("holdSeconds", holdSeconds)
                .put("graceSeconds", 0)
                .put("webhookUrl", webhooks ? Layout.url(plain.port()) + "/webhooks" : null);
        operator.post(Operator.path("sales"), sale);
        operator.awaitPrepared(id, _ -> {});
        sales.add(id);
        return id;
    }

    private long field(String sale, String name) {
        return operator.get(Operator.path("sales", sale)).path(name).asLong();
    }

    private long count(String sale, String state) {
        return Long.parseLong(column("COUNT(*)", sale, state).getFirst());
    }

    private List<String> column(String expression, String sale, String state) {
        return stack.mysql()
                .run(
                        "SELECT " + expression + " FROM orders JOIN sales USING (sale_no) WHERE id = ? AND state = ?",
                        sale,
                        state);
    }

    private Path tokens(String name, Stream<String> buyers) throws IOException {
        var tokens = new Tokens(addresses.tokenSecret());
        return write(name, buyers.map(buyer -> tokens.sign(buyer, Duration.ofDays(1))));
    }

    private Path write(String name, Stream<String> lines) throws IOException {
        return Files.write(stack.folder().resolve(name + ".txt"), lines.toList());
    }

    private static String buy(String sale) {
        return request("POST /api/sales/" + sale + "/orders");
    }

    private static String request(String methodAndPath) {
        return methodAndPath + " HTTP/1.1\r\nHost: bench\r\nAuthorization: Bearer {}\r\n\r\n";
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new Failure("the benchmark is void: " + otherwise);
        }
    }
}
