package dev.flashgate.e2e;

import static dev.flashgate.e2e.Site.eventually;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** No caller gets so much of the edge or a backend that the others go without. */
class FairSharesIT {
    private final Site site = Site.shared();
    private final String buyers = site.keys.publicUrl();
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();

    @AfterEach
    void hangUp() throws IOException {
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    @Test
    void callersWhoLingerKeepNoPlace() throws IOException {
        for (int i = 0; i < 520; i++) {
            // Bytes after a last request make Nginx wait for the caller to close first.
            Socket socket = open(
                    buyers,
                    "GET /api/deliveries/mine",
                    site.courierToken("lingering-" + i / 20),
                    "Connection: close\r\n\r\nmore");
            assertThat(statusOn(socket)).isEqualTo("200");
            for (Socket earlier : i % 50 == 0 ? sockets : List.<Socket>of()) {
                sendByte(earlier);
            }
        }
    }

    @Test
    void aCallerHasOnlyAFewSingleCallsUnderWay() throws Throwable {
        String token = site.courierToken("impatient");
        var calls = new ArrayList<CompletableFuture<Reply>>();
        site.frozen("backend-1", () -> {
            for (int i = 0; i < 9; i++) {
                calls.add(CompletableFuture.supplyAsync(
                        () -> site.buyers("GET", "/api/deliveries/mine", token), Thread::startVirtualThread));
            }
            CompletableFuture.anyOf(calls.toArray(CompletableFuture[]::new)).join();
        });
        assertThat(calls)
                .map(call -> call.join().status())
                .containsOnly(200, 429)
                .containsOnlyOnce(429);
        site.buyers("GET", "/api/deliveries/mine", token).expect(200);
    }

    @Test
    void slowUploadsLeaveABackendItsThreads() throws IOException {
        TestSale sale = site.sale(1);
        String upload = "PUT /admin/sales/" + sale.id() + "/eligibility";
        for (int i = 0; i < 20; i++) {
            open(site.keys.adminUrl(), upload, site.keys.adminKey(), "Content-Length: 4000\r\n\r\n");
        }
        var refusals = new ArrayList<String>();
        eventually(() -> {
            for (Socket socket : List.copyOf(sockets)) {
                if (socket.getInputStream().available() > 0) {
                    refusals.add(statusOn(socket));
                    sockets.remove(socket);
                    socket.close();
                }
            }
            assertThat(refusals).hasSizeGreaterThanOrEqualTo(12).isSubsetOf("429", "503");
        });
        sale.win("a");
    }

    @Test
    void aCourierGetsOnlyAFewStreams() throws IOException {
        var statuses = new ArrayList<String>();
        for (int i = 0; i < 10; i++) {
            statuses.add(statusOn(open(
                    buyers, "GET /api/deliveries/events", site.courierToken(i < 9 ? "greedy" : "modest"), "\r\n")));
        }
        assertThat(String.join(" ", statuses)).isEqualTo("200 ".repeat(8) + "429 200");
    }

    @Test
    void aBuyerWhoKeepsCancellingHasToWait() {
        TestSale sale = site.sale(2);
        String cancel = "/api/orders/" + sale.win("fickle") + "/cancel";
        List<Reply> replies = IntStream.range(0, 11)
                .mapToObj(_ -> site.buyers("POST", cancel, site.token("fickle")))
                .toList();
        replies.subList(0, 10).forEach(reply -> reply.expect(200));
        assertThat(Integer.parseInt(replies.getLast().expect(429).header("Retry-After")))
                .isBetween(1, 20);
        site.cancel("steady", sale.win("steady")).expect(200);
        sale.win("fickle");
    }

    @Test
    void aDrawsListIsCompressedOnceAndKept() throws Throwable {
        TestSale draw = site.sale(1, fields -> fields.put("mode", "draw"));
        site.sendToBackend(
                "entries",
                draw,
                IntStream.range(0, 2000).mapToObj(n -> "buyer-" + n).toList());
        draw.closeEntries();
        String path = "/api/sales/" + draw.id() + "/draw/tickets.txt";
        eventually(() -> site.buyers("GET", path, null).expect(200));
        String tickets = site.buyers("GET", path, null).text();
        assertThat(tickets).hasLineCount(2000);
        assertThat(unzipped(path, "gzip")).isEqualTo(tickets);
        site.frozen(
                "backend-1",
                () -> assertThat(unzipped(path + "?new", "br, gzip;q=0.5")).isEqualTo(tickets));
        assertThat(Site.send("GET", buyers + path, null, "", "Accept-Encoding", "gzip;q=0")
                        .text())
                .isEqualTo(tickets);

        // Nginx's own gzip would not serve HTTP/1.0.
        var old = new Socket(URI.create(buyers).getHost(), URI.create(buyers).getPort());
        sockets.add(old);
        old.getOutputStream()
                .write(("GET " + path + " HTTP/1.0\r\nAccept-Encoding: gzip\r\n\r\n").getBytes(ISO_8859_1));
        assertThat(old.getInputStream().readAllBytes()).asString(ISO_8859_1).contains("Content-Encoding: gzip");
    }

    @Test
    void theEdgeCompressesOnlySmallFiles() throws IOException {
        Path media = Files.createDirectories(Path.of(site.stack.settings().require("cdn-dir"), "media"));
        Files.writeString(media.resolve("small.css"), " ".repeat(1000));
        Files.writeString(media.resolve("large.css"), " ".repeat(100_000));
        assertThat(unzipped("/media/small.css", "gzip")).hasSize(1000);
        assertThat(Site.send("GET", buyers + "/media/large.css", null, "", "Accept-Encoding", "gzip")
                        .text()
                        .length())
                .isEqualTo(100_000);
    }

    @Test
    void badRequestsCannotFillTheLog() throws IOException {
        Path log = Path.of(site.stack.settings().require("cdn-dir")).resolveSibling("edge/output.log");
        long before = Files.size(log);
        String query = "?" + "x".repeat(4000);
        for (int i = 0; i < 200; i++) {
            site.buyers("GET", "/assets/" + query, null).expect(404);
            assertThat(statusOn(open(buyers, "POST /" + query, "", "Content-Length: 99999999\r\n\r\n")))
                    .isEqualTo("413");
        }
        eventually(() -> assertThat(log).content(ISO_8859_1).contains("errors of requests are left out"));
        assertThat(Files.size(log) - before).isLessThan(60_000);
    }

    @Test
    void aBodyThatTricklesInIsCutOff() throws IOException {
        TestSale sale = site.sale(1, fields -> fields.put("mode", "draw"));
        String api = "/api/sales/" + sale.id();
        String operator = site.keys.adminUrl();
        for (String body : List.of("Content-Length: 4000\r\n\r\n", "Transfer-Encoding: chunked\r\n\r\nf00\r\n")) {
            for (String call : List.of(
                    "POST /api/orders/1/cancel",
                    "POST " + api + "/entries",
                    "GET " + api + "/draw",
                    "GET /assets/sale.js")) {
                open(buyers, call, site.token("trickling"), body);
            }
            for (String call : List.of(
                    "POST /admin/sales",
                    "POST /admin/orders/1/payments",
                    "GET /readyz",
                    "GET /console/lib/uPlot.min.css",
                    "PUT /admin/sales/" + sale.id() + "/eligibility")) {
                open(operator, call, site.keys.adminKey(), body);
            }
        }
        var open = new ArrayList<>(sockets);
        eventually(() -> {
            open.removeIf(socket -> !sendByte(socket));
            assertThat(open).map(sockets::indexOf).isEmpty();
        });
    }

    private Socket open(String url, String call, String bearer, String rest) throws IOException {
        var socket = new Socket(URI.create(url).getHost(), URI.create(url).getPort());
        sockets.add(socket);
        socket.setSoTimeout((int) Site.PATIENCE.toMillis());
        String request = call + " HTTP/1.1\r\nHost: edge\r\nAuthorization: Bearer " + bearer + "\r\n" + rest;
        socket.getOutputStream().write(request.getBytes(ISO_8859_1));
        return socket;
    }

    private static String statusOn(Socket socket) throws IOException {
        return new String(socket.getInputStream().readNBytes(12), ISO_8859_1).replace("HTTP/1.1 ", "");
    }

    /** Returns whether the edge still listens. */
    private static boolean sendByte(Socket socket) {
        try {
            socket.getOutputStream().write('a');
            return true;
        } catch (IOException closed) {
            return false;
        }
    }

    private String unzipped(String path, String accepted) throws IOException {
        URLConnection connection = URI.create(buyers + path).toURL().openConnection();
        connection.setRequestProperty("Accept-Encoding", accepted);
        try (InputStream text = new GZIPInputStream(connection.getInputStream())) {
            return new String(text.readAllBytes(), ISO_8859_1);
        }
    }
}
