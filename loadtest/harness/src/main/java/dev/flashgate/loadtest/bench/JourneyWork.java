package dev.flashgate.loadtest.bench;

import static dev.flashgate.loadtest.bench.Rig.call;

import dev.flashgate.base.Json;
import dev.flashgate.client.Tokens;
import dev.flashgate.stack.Layout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Every step around the click, and all of them in a row. No request is for a buyer or an order that came before. */
final class JourneyWork {
    private final Rig rig;
    private final Wrk wrk;
    private final Scores scores = new Scores();
    private final Workloads work;
    private final Journeys journeys;

    JourneyWork(Rig rig, Wrk wrk) {
        this.rig = rig;
        this.wrk = wrk;
        work = new Workloads(rig, wrk, scores);
        journeys = new Journeys(rig, wrk);
    }

    String run(int rounds) throws IOException {
        work.plainNginx();
        int crowd = work.ampleStock();
        Path buyers = rig.randomBuyers(crowd);
        String draw = drawAmong(buyers, crowd);
        for (int round = 1; round <= rounds; round++) {
            System.err.println("Round " + round + " of " + rounds);
            String sale = rig.createSale(crowd, _ -> {});
            wrk.runUntil(rig.stack.layout().port(), buyers, Rig.buy(sale), () -> rig.field(sale, "free") == 0);
            rig.awaitWebhooks(sale);
            firstVisits(sale);
            reads(sale, draw, buyers);
            work.payments(sale);
            refunds(sale);
            cancellations(work.wins("Wins in one sale"));
            wholeJourneys(buyers, crowd);
        }
        return scores.table();
    }

    private String drawAmong(Path buyers, int crowd) {
        String draw = rig.createSale(crowd / 100, fields -> fields.put("mode", "draw"));
        wrk.runUntil(rig.stack.layout().port(), buyers, Rig.enter(draw), () -> rig.entries(draw) == crowd);
        rig.edit(
                draw, Json.MAPPER.createObjectNode().put("endsAt", Instant.now().toString()));
        Rig.await("the draw was not allotted", () -> rig.field(draw, "free") == 0);
        rig.awaitWebhooks(draw);
        return draw;
    }

    private void firstVisits(String sale) throws IOException {
        List<String> visit = journeys.firstVisit(sale);
        Path requests = rig.requests(Rig.randomIds(work.ampleStock())
                .flatMap(visitor -> visit.stream().map(request -> request.replace("{}", visitor))));
        work.plainNginx();
        Wrk.Result load = work.serve("first visits", wrk, requests, "{}");
        scores.add("First visits, of " + visit.size() + " files", load.perSecond(load.requests() / visit.size()), load);
    }

    private void reads(String sale, String draw, Path entrants) throws IOException {
        Layout ports = rig.stack.layout();
        time("Winners read their orders", ports.port(), ofBuyers(sale, order -> "GET /api/orders/" + order));
        List<String> tokens = Files.readAllLines(entrants);
        time(
                "Entrants read their results",
                ports.port(),
                tokens.stream()
                        .map(token -> call("GET /api/sales/" + draw + "/entries/mine", token, ""))
                        .toList());
        time(
                "The shop reads orders",
                ports.operatorPort(),
                orders(sale, "held")
                        .map(order -> call("GET /admin/orders/" + order, rig.shopKey, ""))
                        .toList());
    }

    private void cancellations(String sale) {
        Wrk.Result load =
                send(rig.stack.layout().port(), ofBuyers(sale, order -> "POST /api/orders/" + order + "/cancel"));
        scores.add("Cancellations", load.perSecond(Math.min(rig.count(sale, "cancelled"), load.requests())), load);
        rig.awaitWebhooks(sale);
    }

    private void refunds(String sale) {
        Wrk.Result load = send(
                rig.stack.layout().operatorPort(),
                orders(sale, "confirmed")
                        .map(order ->
                                call("POST /admin/orders/" + order + "/refund", rig.shopKey, "{\"restock\":true}"))
                        .toList());
        scores.add("Refunds", load.perSecond(Math.min(rig.count(sale, "refunded"), load.requests())), load);
        rig.awaitWebhooks(sale);
    }

    private void wholeJourneys(Path buyers, int stock) throws IOException {
        String sale = rig.createSale(stock, _ -> {});
        work.plainNginx();
        scores.add("Whole journeys", journeys.run(sale, buyers), null);
        rig.awaitWebhooks(sale);
    }

    private void time(String name, int port, List<String> requests) {
        Wrk.Result load = send(port, requests);
        scores.add(name, load.perSecond(Math.min(load.requests(), requests.size())), load);
    }

    private Wrk.Result send(int port, List<String> requests) {
        Path lines = rig.requests(requests.stream());
        work.plainNginx();
        Wrk.Result load = wrk.run(port, lines, "{}");
        Rig.require(
                load.errorStatuses() == 0,
                load.errorStatuses() + " calls were refused, like "
                        + requests.getFirst().lines().findFirst().orElseThrow());
        return load;
    }

    /** In no order, as a crowd comes. */
    private Stream<String> orders(String sale, String state) {
        return shuffled(rig.column("order_id", sale, state));
    }

    private List<String> ofBuyers(String sale, UnaryOperator<String> methodAndPath) {
        var tokens = new Tokens(rig.addresses.tokenSecret());
        return shuffled(rig.column("CONCAT(order_id, ' ', user_id)", sale, "held"))
                .map(row -> row.split(" ", 2))
                .map(row -> call(methodAndPath.apply(row[0]), tokens.sign(row[1], Duration.ofDays(1)), ""))
                .toList();
    }

    private static Stream<String> shuffled(List<String> rows) {
        var copy = new ArrayList<>(rows);
        Collections.shuffle(copy);
        return copy.stream();
    }
}
