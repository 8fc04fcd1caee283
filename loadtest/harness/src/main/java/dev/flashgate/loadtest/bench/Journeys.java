package dev.flashgate.loadtest.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.flashgate.stack.Layout;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Buyers who each load the page, win, read their order, have the shop read it, and pay. */
record Journeys(Rig rig, Wrk wrk) {
    private static final String LOCATION = "Location: /api/orders/";

    /** The requests of a first visit: the page, and every script and style sheet that it names. */
    List<String> firstVisit(String sale) throws IOException {
        String page = "/s/" + sale + "/";
        try (InputStream html =
                URI.create(rig.addresses.publicUrl() + page).toURL().openStream()) {
            Stream<String> files = Pattern.compile("\"(/[^\"]+\\.(js|css))\"")
                    .matcher(new String(html.readAllBytes(), UTF_8))
                    .results()
                    .map(found -> found.group(1));
            return Stream.concat(Stream.of(page), files)
                    .map(path -> "GET " + path
                            + " HTTP/1.1\r\nHost: bench\r\nAccept-Encoding: gzip\r\nUser-Agent: {}\r\n\r\n")
                    .toList();
        }
    }

    /** Returns how many were finished in a second. As many requests are under way as wrk would have. */
    double run(String sale, Path tokens) throws IOException {
        List<String> visit = firstVisit(sale);
        Iterator<String> buyers = Files.readAllLines(tokens).iterator();
        Layout ports = rig.stack.layout();
        try (var visitors = new Visitors(wrk.connections(), List.of(ports.port(), ports.operatorPort()))) {
            long start = System.nanoTime();
            long finished =
                    visitors.travel(() -> journey(sale, visit, buyers.next()), Duration.ofSeconds(wrk.seconds()));
            double perSecond = finished * 1e9 / (System.nanoTime() - start);
            Rig.require(rig.count(sale, "confirmed") == finished, "not every journey ended in a confirmed order");
            return perSecond;
        }
    }

    private Visitors.Journey journey(String sale, List<String> visit, String token) {
        int edge = rig.stack.layout().port();
        int shop = rig.stack.layout().operatorPort();
        var calls = new ArrayDeque<Visitors.Call>();
        visit.forEach(request -> calls.add(new Visitors.Call(edge, request.replace("{}", token), 200)));
        calls.add(new Visitors.Call(edge, Rig.buy(sale).replace("{}", token), 201));
        return answer -> {
            if (answer.startsWith("HTTP/1.1 201")) {
                int idAt = answer.indexOf(LOCATION) + LOCATION.length();
                String order = answer.substring(idAt, answer.indexOf('\r', idAt));
                calls.add(new Visitors.Call(edge, Rig.call("GET /api/orders/" + order, token, ""), 200));
                calls.add(new Visitors.Call(shop, Rig.call("GET /admin/orders/" + order, rig.shopKey, ""), 200));
                calls.add(new Visitors.Call(shop, rig.payment(order), 200));
            }
            return Optional.ofNullable(calls.poll());
        };
    }
}
