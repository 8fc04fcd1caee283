package dev.flashgate.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.base.PrivateFiles;
import dev.flashgate.client.Operator;
import dev.flashgate.client.Tokens;
import dev.flashgate.stack.Address;
import dev.flashgate.stack.BackendServer;
import dev.flashgate.stack.Daemon;
import dev.flashgate.stack.EdgeServer;
import dev.flashgate.stack.Layout;
import dev.flashgate.stack.MysqlServer;
import dev.flashgate.stack.Settings;
import dev.flashgate.stack.Stack;
import dev.flashgate.stack.Stores;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Supplier;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** Servers that share nothing but a settings file, found by name, with passwords and TLS on every store and edge. */
@Tag("long")
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class MachinesIT {
    private static final int PORT = Stack.freePorts();
    private static final String EDGE_1 = "https://localhost:" + PORT;
    private static final String EDGE_2 = "https://localhost:" + (PORT + 30);

    private static Machines machines;
    private static Settings settings;
    private static HttpClient browser;
    private static Operator operator;

    @BeforeAll
    static void deploy(@TempDir Path folder) throws Exception {
        machines = new Machines(folder);
        machines.set("""
                mysql.hosts=%s,%s
                redis.nodes=%s
                edge.backends=%s
                mysql.ca-file=%5$s
                redis.ca-file=%5$s""".formatted(at(10), at(11) + "," + at(12), at(20), at(4), machines.certificate));
        for (String server : List.of("mysql", "redis", "edge")) {
            machines.set("%s.certificate=%s\n%1$s.key=%s".formatted(server, machines.certificate, machines.key));
        }
        settings = machines.settings();
        Stores stores = Stores.named(settings);
        machines.run("mysql-1", "mysql", "--listen", at(10));
        machines.run("mysql-2", "mysql", "--listen", at(11));
        machines.run("mysql-3", "mysql", "--listen", at(12));
        machines.run("redis", "redis", "--listen", at(20));

        machines.await("redis", stores.redis().getFirst());
        assertThat(machines.flashgate("admin", "link").succeeded().out()).startsWith(at(10));
        machines.run("backend", "backend", "--listen", at(4));
        machines.await("backend", new BackendServer("backend", Address.parse("", at(4)), settings));
        runEdge("edge-1", 0);
        runEdge("edge-2", 30);

        operator = new Operator(Layout.url(PORT + 1), settings.require("admin-key"));
        browser = HttpClient.newBuilder()
                .sslContext(trusting(machines.certificate))
                .build();
    }

    @AfterAll
    static void stop() {
        machines.close();
    }

    @Test
    @Order(1)
    void bothEdgesServeThePageAndSellOverHttp2() {
        String sale = createSale(2);
        for (String edge : List.of(EDGE_1, EDGE_2)) {
            HttpResponse<String> page = send(HttpRequest.newBuilder(URI.create(edge + "/s/" + sale + "/")));
            assertThat(page.version()).isEqualTo(HttpClient.Version.HTTP_2);
            assertThat(page.body()).contains("On many machines");
        }
        String order = buy(EDGE_1, sale, "a").get("orderId");
        assertThat(buy(EDGE_2, sale, "a").get("orderId")).isEqualTo(order);
        assertThat(buy(EDGE_2, sale, "b").get("orderId")).isNotIn("", order);
        assertThat(buy(EDGE_1, sale, "c").verdict()).isEqualTo("409 all_held");
    }

    @Test
    @Order(2)
    void aForwardedAddressCountsOnlyFromATrustedProxy() throws IOException {
        Supplier<String> seenAs = () -> send(HttpRequest.newBuilder(URI.create(EDGE_2 + "/healthz"))
                        .header("X-Forwarded-For", "192.0.2.1, 198.51.100.7"))
                .headers()
                .firstValue("Flashgate-Client")
                .orElseThrow();
        assertThat(seenAs.get()).isEqualTo("127.0.0.1");

        machines.setOn("edge-2", "edge.trusted-proxies=127.0.0.0/8");
        machines.flashgate("edge-2", "reload").succeeded();
        Site.eventually(() -> assertThat(seenAs.get()).isEqualTo("198.51.100.7"));
    }

    @Test
    @Order(3)
    void aStoreWithAnotherCertificateIsNotBelieved() throws IOException {
        Path stranger = machines.makeCertificate("stranger");
        String sale = createSale(1);
        machines.setOn("edge-2", "redis.ca-file=" + stranger + "\nmysql.ca-file=" + stranger);
        machines.flashgate("edge-2", "reload").succeeded();

        Site.eventually(() -> assertThat(send(HttpRequest.newBuilder(URI.create(EDGE_2 + "/api/sales/" + sale)))
                        .statusCode())
                .isEqualTo(503));
        assertThat(machines.log("edge-2")).content().contains("certificate");
        for (var store : Map.of("redis", at(20), "mysql", at(10)).entrySet()) {
            machines.flashgate("admin", "ready", store.getKey(), "--listen", store.getValue())
                    .succeeded();
            assertThat(machines.flashgate("edge-2", "ready", store.getKey(), "--listen", store.getValue())
                            .exit())
                    .isOne();
        }
    }

    @Test
    @Order(4)
    void whenMostOfTheGroupIsLostOneCommandGoesOnFromTheRest() throws IOException {
        String sale = createSale(2);
        String order = buy(EDGE_1, sale, "a").get("orderId");
        List<MysqlServer> members = Stores.named(settings).mysql();
        String stored = "SELECT user_id FROM orders WHERE order_id = " + order;
        Site.eventually(() -> assertThat(members.getLast().run(stored)).containsExactly("a"));
        assertThat(machines.flashgate("admin", "regroup").err()).contains("needs no regrouping");

        for (int lost = 0; lost < 2; lost++) {
            machines.kill("mysql-" + (lost + 1));
            PrivateFiles.deleteTree(machines.dir("mysql-" + (lost + 1)));
        }
        machines.run("mysql-1", "mysql", "--listen", at(10));
        Site.eventually(() -> assertThat(machines.log("mysql-3")).content().contains("run flashgate regroup"));
        assertThat(machines.flashgate("admin", "regroup").succeeded().out()).startsWith(at(12));

        Site.eventually(() -> assertThat(buy(EDGE_1, sale, "b").verdict()).isEqualTo("409 paused"));
        operator.post(Operator.path("sales", sale, "resume"), null);
        assertThat(buy(EDGE_1, sale, "a").get("orderId")).isEqualTo(order);
        assertThat(buy(EDGE_1, sale, "b").status()).isIn(200, 201);
        assertThat(members.getFirst().run(stored)).as("the new server's copy").containsExactly("a");
    }

    @Test
    @Order(5)
    void stoppingTheCommandStopsItsServer() {
        machines.stop("edge-1");
        machines.stop("redis");
        assertThat(List.of(PORT, PORT + 20)).allMatch(Daemon::isFree);
    }

    @Test
    @Order(6)
    void aBadSettingIsNamed() throws IOException {
        var causes = Map.of(
                "redis.ca_file=/x",
                "no setting flashgate.redis.ca_file",
                "admin-key=short",
                "flashgate.admin-key must be at least 32",
                "token-secrets=" + "changeme".repeat(5),
                "flashgate.token-secrets must be at least 32 random",
                "edge.trusted-proxies=0.0.0.0/0",
                "never /0",
                "edge.key=",
                "set both",
                "edge.backends=backend",
                "must be HOST:PORT");
        for (var cause : causes.entrySet()) {
            String machine = "bad-" + cause.getKey().split("=", 2)[0];
            machines.setOn(machine, "edge.listen=" + at(39) + "\n" + cause.getKey());
            assertThat(machines.flashgate(machine, "run", "edge").err())
                    .hasLineCount(1)
                    .contains(cause.getValue());
        }
    }

    @Test
    @Order(7)
    void aBackendRefusesAMysqlThatCouldForgetACommit() throws IOException {
        Stores.named(settings).master().run("SET GLOBAL innodb_flush_log_at_trx_commit = 2");
        Cli.Run run = machines.flashgate("careless", "run", "backend", "--listen", at(38));
        assertThat(run.exit()).isNotZero();
        assertThat(run.out()).contains("MySQL does not sync each commit");
    }

    private static String at(int offset) {
        return "localhost:" + (PORT + offset);
    }

    private static void runEdge(String machine, int offset) throws IOException {
        machines.setOn(
                machine,
                "edge.listen=127.0.0.1:%d\nedge.operator-listen=127.0.0.1:%d\nedge.internal-port=%d"
                        .formatted(PORT + offset, PORT + offset + 1, PORT + offset + 3));
        machines.run(machine, "edge");
        machines.await(
                machine, new EdgeServer(settings.withDefaults(Map.of("edge.internal-port", "" + (PORT + offset + 3)))));
    }

    private static String createSale(int stock) {
        String id = "s" + UUID.randomUUID();
        operator.post(
                Operator.path("sales"),
                Map.of(
                        "id",
                        id,
                        "title",
                        "On many machines",
                        "price",
                        1,
                        "currency",
                        "USD",
                        "stock",
                        stock,
                        "startsAt",
                        "2020-01-01T00:00:00Z",
                        "endsAt",
                        "2999-01-01T00:00:00Z"));
        Site.eventually(() -> assertThat(send(HttpRequest.newBuilder(URI.create(EDGE_1 + "/api/sales/" + id)))
                        .body())
                .contains("open"));
        return id;
    }

    private static Reply buy(String edge, String sale, String buyer) {
        String token = new Tokens(settings.require("token-secrets")).sign(buyer, Duration.ofHours(1));
        return Site.decided(() -> {
            var response = send(HttpRequest.newBuilder(URI.create(edge + "/api/sales/" + sale + "/orders"))
                    .header("Authorization", "Bearer " + token)
                    .POST(HttpRequest.BodyPublishers.noBody()));
            return new Reply(response.statusCode(), response.headers(), response.body());
        });
    }

    /** A reload closes connections, which a browser would open again too. */
    private static HttpResponse<String> send(HttpRequest.Builder request) {
        return org.awaitility.Awaitility.await()
                .atMost(Site.PATIENCE)
                .pollDelay(Duration.ZERO)
                .ignoreExceptionsInstanceOf(IOException.class)
                .until(() -> browser.send(request.build(), HttpResponse.BodyHandlers.ofString()), Objects::nonNull);
    }

    private static SSLContext trusting(Path pem) throws Exception {
        KeyStore store = KeyStore.getInstance("PKCS12");
        store.load(null, null);
        store.setCertificateEntry(
                "test",
                CertificateFactory.getInstance("X.509")
                        .generateCertificate(new ByteArrayInputStream(Files.readAllBytes(pem))));
        var trust = TrustManagerFactory.getInstance("PKIX");
        trust.init(store);
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(null, trust.getTrustManagers(), null);
        return context;
    }
}
