package dev.flashgate.loadtest.bench;

import static dev.flashgate.loadtest.bench.Rig.buy;
import static dev.flashgate.loadtest.bench.Rig.require;
import static java.util.Objects.requireNonNull;

import dev.flashgate.client.Operator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The kinds of work that are timed against plain Nginx. Each checks that the answers it counted were the right ones. */
final class Workloads {
    /** About what plain Nginx answers on one core. Flashgate answers fewer, so no buyer comes twice. */
    static final int BUYERS_PER_SECOND = 150_000;

    static final String REFUSALS = "Sold-out refusals";
    static final String ENTRIES = "Draw entries stored";
    static final String POLLS = "Status polls";

    /** The request for the lines of {@link #clicks}. */
    static final String CLICK = "POST /api/sales/{}";

    private static final int MAX_STOCK = 10_000_000;
    private static final int SOLD_OUT_STOCK = 10_000;
    private static final int EXPIRING_HOLDS = 100_000;
    private static final int FILL_SECONDS = 20;

    record Expiring(String sale, Instant due) {}

    private final Rig rig;
    private final Wrk wrk;
    private final Scores scores;
    private final Path buyers;
    private final int port;

    Workloads(Rig rig, Wrk wrk, Scores scores) {
        this.rig = rig;
        this.wrk = wrk;
        this.scores = scores;
        buyers = rig.randomBuyers((long) BUYERS_PER_SECOND * wrk.seconds());
        port = rig.stack.layout().port();
    }

    void plainNginx() {
        rig.awaitCounters();
        Wrk.Result load = wrk.run(rig.plain.port(), buyers, buy("plain"));
        scores.add(Scores.YARDSTICK, load.perSecond(load.requests()), load);
    }

    /** More than one run can sell. */
    int ampleStock() {
        return (int) Math.min(MAX_STOCK, scores.rate(Scores.YARDSTICK) * wrk.seconds() * 0.4);
    }

    /** Returns the sale, whose winners hold their orders. */
    String wins(String work) throws IOException {
        int stock = ampleStock();
        long start = System.nanoTime();
        String sale = rig.createSale(stock, _ -> {});
        scores.add("Units prepared", stock * 1e9 / (System.nanoTime() - start), null);
        plainNginx();
        store(work, wrk, buy(sale), () -> rig.count(sale, "held"));

        long before = rig.plain.requestsServed();
        start = System.nanoTime();
        rig.awaitWebhooks(sale);
        scores.add(
                "Webhooks delivered", (rig.plain.requestsServed() - before) * 1e9 / (System.nanoTime() - start), null);
        return sale;
    }

    void winsOver(String work, Wrk generator, Path tokens, List<String> sales) throws IOException {
        Path clicks = clicks(tokens, spreadOver(sales));
        plainNginx();
        store(
                work,
                generator,
                clicks,
                CLICK,
                () -> sales.stream().mapToLong(sale -> rig.count(sale, "held")).sum());
        sales.forEach(rig::awaitWebhooks);
    }

    static Supplier<String> spreadOver(List<String> sales) {
        var random = new Random(1);
        return () -> sales.get(random.nextInt(sales.size())) + "/orders";
    }

    void entries(String work) {
        String draw = rig.createSale(1, fields -> fields.put("mode", "draw"));
        rig.awaitCounters();
        store(work, wrk, Rig.enter(draw), () -> rig.entries(draw));
    }

    void joins(String work) {
        String line = rig.createLine(1, _ -> {});
        rig.awaitCounters();
        store(work, wrk, Rig.enter(line), () -> rig.drawField(line, "length"));
    }

    void loneBuyer() {
        String sale = rig.createSale(SOLD_OUT_STOCK, _ -> {});
        rig.awaitCounters();
        store(
                "Wins, one buyer at a time",
                new Wrk(1, Math.min(wrk.seconds(), 3)),
                buy(sale),
                () -> rig.count(sale, "held"));
        rig.awaitWebhooks(sale);
    }

    /** The textbook design: a Redis look-up, a backend call and a transaction for each buyer. */
    void winsWithoutBatches() throws IOException {

        String sale = rig.createSale(SOLD_OUT_STOCK * wrk.seconds(), _ -> {});
        rig.reloadEdge(Map.of("edge.batching", "false"));
        plainNginx();
        store("Wins stored, in batches of one", wrk, buy(sale), () -> rig.count(sale, "held"));
        rig.reloadEdge(Map.of());
        rig.awaitWebhooks(sale);
    }

    /** Returns a sale of vouchers that others than the benchmark's buyers have taken. */
    String sellOut() {
        String sale =
                rig.createSale(SOLD_OUT_STOCK, fields -> fields.put("price", 0).remove("webhookUrl"));
        fill(sale, rig.tokens("early", IntStream.range(0, SOLD_OUT_STOCK).mapToObj(n -> "early-" + n)));
        return sale;
    }

    void refusals(String soldOutSale) {
        answers(REFUSALS, "sold_out", buyers, buy(soldOutSale));
    }

    void repeatBuyers(String sale) {
        Path winners = rig.tokens("winners", rig.column("user_id", sale, "held").stream());
        answers("Repeat-buyer answers", "already_won", winners, buy(sale));
    }

    void statusPolls(String sale) {
        statusPolls(POLLS, sale);
    }

    void statusPolls(String work, String sale) {
        answers(work, "status", buyers, Rig.request("GET /api/sales/" + sale));
    }

    void payments(String sale) {
        Path reports =
                rig.requests(rig.column("order_id", sale, "held").stream().map(rig::payment));
        plainNginx();
        Wrk.Result load = wrk.run(rig.stack.layout().operatorPort(), reports, "{}");
        require(load.errorStatuses() == 0, load.errorStatuses() + " payments were refused");
        scores.add("Payments confirmed", load.perSecond(Math.min(rig.count(sale, "confirmed"), load.requests())), load);
        rig.awaitWebhooks(sale);
    }

    /** Sells a whole sale, with its holds extended to one instant. */
    Expiring takeExpiringHolds() {
        String sale = rig.createSale(EXPIRING_HOLDS, fields -> fields.put("holdSeconds", 1));
        Instant due = Instant.now().plusSeconds(FILL_SECONDS);
        rig.operator.post(Operator.path("sales", sale, "extend-holds"), Map.of("until", due.toString()));
        fill(sale, buyers);
        require(Instant.now().isBefore(due), "the holds fell due before all of them were taken");
        return new Expiring(sale, due);
    }

    /** Times from that instant until every unit is free again. */
    Duration awaitExpiry(Expiring holds) {
        Rig.await("the holds did not expire", () -> rig.field(holds.sale, "free") == EXPIRING_HOLDS);
        return Duration.between(holds.due, Instant.now());
    }

    private void store(String work, Wrk generator, String request, LongSupplier stored) {
        store(work, generator, buyers, request, stored);
    }

    void store(String work, Wrk generator, Path lines, String request, LongSupplier stored) {
        Wrk.Result load = serve(work, generator, lines, request);
        // MySQL also has the few whose answers wrk did not wait for.
        scores.add(work, load.perSecond(Math.min(stored.getAsLong(), load.requests())), load);
    }

    Wrk.Result serve(String work, Wrk generator, Path lines, String request) {
        Wrk.Result load = generator.run(port, lines, request);
        require(load.errorStatuses() == 0, load.errorStatuses() + " buyers were refused during: " + work);
        return load;
    }

    Path clicks(Supplier<String> address) throws IOException {
        return clicks(buyers, address);
    }

    /** A request for each token, to an address under /api/sales/. */
    Path clicks(Path tokens, Supplier<String> address) throws IOException {
        try (Stream<String> lines = Files.lines(tokens)) {
            return rig.write(
                    "clicks",
                    lines.map(token ->
                            address.get() + " HTTP/1.1\tHost: bench\tAuthorization: Bearer " + token + "\t\t"));
        }
    }

    void answers(String work, String code, String request) {
        answers(work, code, buyers, request);
    }

    void answers(String work, String code, Path lines, String request) {
        plainNginx();
        var result = new AtomicReference<Wrk.Result>();
        Map<String, Long> counts = rig.edgeCountsDuring(() -> result.set(wrk.run(port, lines, request)));
        Wrk.Result load = requireNonNull(result.get());
        require(Rig.answered(counts, code) >= load.requests(), "some answers were not " + code);
        require(Rig.forwarded(counts) == 0, "requests reached the backend during: " + work);
        scores.add(work, load.perSecond(load.requests()), load);
    }

    private void fill(String sale, Path tokens) {
        wrk.runThrough(port, tokens, buy(sale), () -> rig.field(sale, "free") == 0);
    }
}
