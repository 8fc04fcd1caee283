package dev.flashgate.loadtest.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.regex.Pattern;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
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

    /** Returns how many were finished in a second. As many requests are under way as wrk would have, each visitor's on either port. */
    double run(String sale, Path tokens) throws IOException {
        List<String> visit = firstVisit(sale);
        var buyers = new ConcurrentLinkedQueue<>(Files.readAllLines(tokens));
        long start = System.nanoTime();
        long end = start + Duration.ofSeconds(wrk.seconds()).toNanos();
        int visitors = wrk.connections();
        long finished = IntStream.range(0, visitors)
                .boxed()
                .gather(Gatherers.mapConcurrent(visitors, _ -> travel(sale, visit, buyers, end)))
                .mapToLong(count -> count)
                .sum();
        double perSecond = finished * 1e9 / (System.nanoTime() - start);
        Rig.require(rig.count(sale, "confirmed") == finished, "not every journey ended in a confirmed order");
        return perSecond;
    }

    private long travel(String sale, List<String> visit, Queue<String> buyers, long endNanos) {
        try (var edge = new KeptConnection(rig.stack.layout().port());
                var shop = new KeptConnection(rig.stack.layout().operatorPort())) {
            long finished = 0;
            for (; System.nanoTime() < endNanos; finished++) {
                String token = buyers.remove();
                for (String request : visit) {
                    edge.send(request.replace("{}", token), 200);
                }
                String won = edge.send(Rig.buy(sale).replace("{}", token), 201);
                int idAt = won.indexOf(LOCATION) + LOCATION.length();
                String order = won.substring(idAt, won.indexOf('\r', idAt));
                edge.send(Rig.call("GET /api/orders/" + order, token, ""), 200);
                shop.send(Rig.call("GET /admin/orders/" + order, rig.shopKey, ""), 200);
                shop.send(rig.payment(order), 200);
            }
            return finished;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
