package dev.flashgate.loadtest.bench;

import dev.flashgate.base.Waiting;
import dev.flashgate.client.Operator;
import dev.flashgate.client.PublishedDraw;
import dev.flashgate.loadtest.http.BuyersPort;
import dev.flashgate.stack.BackendServer;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** How soon a line admits its buyers, and how evenly, as the buyers' port tells it. Each figure is from one run. */
record AdmissionWork(Rig rig, Wrk wrk) {
    static final String SMALL_HEAP = "-Xmx512m";

    private static final int UNITS = 10_000;
    private static final int PER_MINUTE = 6000;

    String opening(int length) {
        List<?> backends = backendProcesses();
        String line = rig.createLine(UNITS, _ -> {});
        rig.fillLine(wrk, line, rig.randomBuyers(length), length);
        rig.awaitCounters();
        Instant opening = Instant.now().plusSeconds(2);
        rig.open(line, opening);
        Duration wait;
        try (var port = new BuyersPort(rig.addresses, false)) {
            Rig.await("nobody was admitted", () -> admitted(port, line) > 0);
            String first = rig.firstInLine(line);
            Rig.await(
                    "the first in line was not told of their turn",
                    () -> port.send("GET", "/api/sales/" + line + "/entries/mine", first)
                            .text("state")
                            .equals("admitted"));
            wait = Duration.between(opening, Instant.now());
            Rig.require(
                    port.send("POST", "/api/sales/" + line + "/orders", first).succeeded(),
                    "the first in line could not buy");
        }
        Rig.await(
                "the shuffle was not published",
                () -> rig.operator.get(Operator.path("sales", line, "draw")).has("seed"));
        new PublishedDraw(rig.addresses.publicUrl() + "/s/" + line + "/").verify("");
        Rig.require(backendProcesses().equals(backends), "a backend did not last");
        return "A line of %,d with %s: its first buyer saw their turn %.1f s after the opening, and its shuffle verifies"
                .formatted(length, SMALL_HEAP, wait.toMillis() / 1000.0);
    }

    /** There are units and buyers for two minutes, so that only the pace holds the line back. */
    String pace() {
        int length = 2 * PER_MINUTE;
        String line = rig.createLine(length, fields -> fields.put("releasePerMinute", PER_MINUTE));
        rig.fillLine(wrk, line, rig.randomBuyers(length), length);
        rig.open(line, Instant.now());
        try (var port = new BuyersPort(rig.addresses, false)) {
            Rig.await("nobody was admitted", () -> admitted(port, line) > 0);
            long before = admitted(port, line);
            Waiting.pause(Duration.ofMinutes(1));
            long inAMinute = admitted(port, line) - before;
            return "Admitted in one minute at a pace of %,d: %,d (%.3f of the setting). Backends: %d"
                    .formatted(
                            PER_MINUTE,
                            inAMinute,
                            (double) inAMinute / PER_MINUTE,
                            backendProcesses().size());
        }
    }

    private static long admitted(BuyersPort port, String line) {
        return port.send("GET", "/api/sales/" + line, "onlooker")
                .body()
                .at("/line/admitted")
                .asLong(0);
    }

    private List<?> backendProcesses() {
        return rig.stack.servers(BackendServer.class).stream()
                .map(server -> rig.stack.daemon(server.name()).pid())
                .toList();
    }
}
