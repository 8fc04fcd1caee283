package dev.flashgate.e2e;

import static dev.flashgate.e2e.Site.atOnce;
import static dev.flashgate.e2e.Site.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.base.Waiting;
import dev.flashgate.loadtest.drill.Fault;
import dev.flashgate.loadtest.drill.Trial;
import dev.flashgate.loadtest.drill.Work;
import dev.flashgate.stack.Layout;
import dev.flashgate.stack.MysqlServer;
import dev.flashgate.stack.Stack;
import dev.flashgate.stack.StackFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.sql.Connection;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The stack of {@code flashgate up --cluster}, converted from one that 0.1.0 made. */
class ClusterIT {
    private static final Release010 RELEASE = new Release010("http://127.0.0.1:1/hook");
    private static Site site;

    @BeforeAll
    static void start() throws Exception {
        Stack stack = Stack.scratch(true, false, RELEASE.settings());
        stack.discardOnExit();
        RELEASE.leaveCluster(stack, 1);
        site = new Site(stack);
    }

    @AfterAll
    static void stop() throws IOException {
        site.stack.discard();
    }

    @Test
    void theOldOrdersAreOnEveryMember() throws IOException {
        List<RecordedCall> orders = RELEASE.calls().stream()
                .filter(call -> call.path().startsWith("/admin/orders/"))
                .toList();
        assertThat(orders).isNotEmpty().allSatisfy(call -> eventually(() -> call.assertSameAnswer(site)));
        for (MysqlServer member : site.stack.servers(MysqlServer.class)) {
            assertThat(member.run("SELECT id FROM sales JOIN holders USING (sale_no)"))
                    .contains("shoes");
        }
    }

    @Test
    void salesOnEveryShardAreSoldPaidAndSound() {
        assertThat(site.keys.processes().stream().collect(groupingBy(StackFile.Member::role, counting())))
                .isEqualTo(Map.of("edge", 1L, "backend", 2L, "redis", 6L, "mysql", 1L, "mysql-replica", 2L));
        for (int n = 0; n < 6; n++) {
            TestSale sale = site.sale(5);
            List<Reply> wins = atOnce(40, buyer -> sale.buy("buyer-" + buyer)).stream()
                    .filter(reply -> reply.status() < 300)
                    .toList();
            assertThat(wins)
                    .hasSize(5)
                    .allMatch(win -> site.pay(win.get("orderId")).get("outcome").equals("confirmed"));
            sale.assertSound();
        }
    }

    @Test
    void countersReplicasAndTheLiveViewWork() {
        TestSale sale = site.sale(1, PreflightIT::addShopLinks);
        atOnce(30, n -> sale.buy("buyer-" + n % 10));
        eventually(() -> {
            assertThat(sale.get("/report").json().at("/traffic/buyers").asInt()).isEqualTo(10);
            assertThat(site.admin("GET", "/admin/traffic?by=month&sale=" + sale.id(), null)
                            .json()
                            .findValues("buyers")
                            .getFirst()
                            .asInt())
                    .isEqualTo(10);
            assertThat(sale.get("/live").json().findValues("all_held")).isNotEmpty();
            assertThat(sale.get("/preflight").text()).contains("{\"ok\":true", "\"replicas\",\"result\":\"ok\"");
            assertThat(site.admin("GET", "/admin/metrics", null).text())
                    .containsPattern("flashgate_replica_usable\\S+ 1");
        });
    }

    @Test
    void ofTenThousandCouriersOneGetsTheJobAndEveryBackendsBoardsHear() throws Exception {
        TestSale sale = site.sale(1, fields -> fields.put("price", 0).put("delivery", "courier"));
        try (var http = HttpClient.newHttpClient()) {
            var boards = new ArrayList<List<String>>();
            for (StackFile.Member backend : site.keys.processes().stream()
                    .filter(member -> member.role().equals("backend"))
                    .toList()) {
                var heard = new CopyOnWriteArrayList<String>();
                boards.add(heard);
                var request = HttpRequest.newBuilder(URI.create(Layout.url(backend.port()) + "/api/deliveries/events"))
                        .header(
                                "Authorization",
                                "Bearer " + site.stack.settings().require("edge-secret"))
                        .header("Flashgate-Caller", "Y291cmllcg==");
                var _ = http.sendAsync(
                        request.build(),
                        HttpResponse.BodyHandlers.ofByteArrayConsumer(
                                part -> part.ifPresent(bytes -> heard.add(new String(bytes, UTF_8)))));
            }
            eventually(() -> assertThat(boards)
                    .hasSize(2)
                    .allMatch(heard -> String.join("", heard).contains("refresh")));
            String job = sale.winAtLast("a");

            List<String> verdicts = atOnce(
                            500,
                            connection -> IntStream.range(0, 20)
                                    .mapToObj(n -> site.courier(connection + "-" + n, job, "grab")
                                            .verdict())
                                    .toList())
                    .stream()
                    .flatMap(List::stream)
                    .toList();
            assertThat(verdicts.stream().collect(groupingBy(verdict -> verdict, counting())))
                    .isEqualTo(Map.of("200", 1L, "409 taken", 9999L));
            eventually(() -> assertThat(boards)
                    .allSatisfy(heard -> assertThat(String.join("", heard)).contains(job, "\"taken\"")));
            http.shutdownNow();
        }
        sale.assertSound();
    }

    @Test
    @Tag("long")
    void aMemberThatIsLeftAloneTellsNobodyThatTheyWon() throws Throwable {
        TestSale sale = site.sale(2);
        MysqlServer master = site.stack.mysql();
        // Stopped in good order, they leave a group of one, in which MySQL itself would go on committing.
        site.stack.mysqlReplicas().parallelStream()
                .forEach(replica -> site.stack.daemon(replica.name()).stop());
        try {
            assertThat(master.run("SELECT @@read_only")).containsExactly("0");
            assertThat(sale.click("a").verdict()).isIn("202 pending", "503 busy");
            assertThat(site.admin("GET", "/admin/health", null).verdict()).isEqualTo("503 busy");
            assertThat(sale.click("a").verdict()).isIn("202 pending", "503 busy");
        } finally {
            site.stack.up(_ -> {});
        }
        String order = sale.winAtLast("a");
        assertThat(sale.liveRows()).containsExactly("a=" + order);
        sale.assertSound();
    }

    @Test
    @Tag("long")
    void losingARedisMasterAndTheMysqlMasterLosesNoWin() throws IOException {
        for (Fault fault : List.of(Fault.LOSE_REDIS_MASTER, Fault.LOSE_MYSQL_MASTER)) {
            Trial.Result result = new Trial(site.stack, Work.SALE, fault, 1).run();
            assertThat(result.toldWon()).isPositive();
            assertThat(result.breaches()).as("%s", result).isZero();
        }
    }

    @Test
    void readsGoToReplicasAndAreNeverStale() throws Throwable {
        TestSale sale = site.sale(30);
        List<MysqlServer> replicas = site.stack.mysqlReplicas();
        String first = sale.winAtLast("first");
        String orderReads =
                "SELECT COALESCE(SUM(count_star), 0) FROM performance_schema.events_statements_summary_by_digest WHERE digest_text LIKE 'SELECT %order_numbers%'";
        for (MysqlServer replica : replicas) {
            List<String> before = replica.run(orderReads);
            eventually(() -> {
                site.order(first);
                assertThat(replica.run(orderReads)).isNotEqualTo(before);
            });
        }

        // Both go on acknowledging commits, and apply none.
        try (Connection one = replicas.get(0).connect();
                Connection other = replicas.get(1).connect()) {
            for (Connection replica : List.of(one, other)) {
                replica.createStatement().execute("LOCK TABLES ledger_heads READ");
            }
            assertEachChangeIsSeenAtOnce(sale, "lagging-");
        }
        assertEachChangeIsSeenAtOnce(sale, "current-");
        site.without(replicas.getFirst().name(), () -> assertEachChangeIsSeenAtOnce(sale, "down-"));
    }

    private static void assertEachChangeIsSeenAtOnce(TestSale sale, String buyerPrefix) {
        for (int n = 0; n < 5; n++) {
            String token = site.token(buyerPrefix + n);
            String order = sale.winAtLast(buyerPrefix + n);
            assertThat(site.order(order).get("state")).isEqualTo("held");
            assertThat(site.buyers("GET", "/api/orders/" + order, token).get("state"))
                    .isEqualTo("held");
            site.pay(order);
            assertThat(site.order(order).get("state")).isEqualTo("confirmed");
            assertThat(site.buyers("GET", "/api/orders/" + order, token).get("state"))
                    .isEqualTo("confirmed");
        }
    }

    @Test
    @Tag("long")
    void noRequestIsLostWhileTheEdgeReloadsAndABackendStops() throws Exception {
        TestSale sale = site.sale(5000);
        var statuses = new ConcurrentLinkedQueue<Integer>();
        var done = new AtomicBoolean();
        var clicking = CompletableFuture.runAsync(() -> atOnce(8, clicker -> {
            for (int n = 0; !done.get(); n++) {
                statuses.add(clickOnANewConnection(sale, clicker + "-" + n));
                Waiting.pause(Duration.ofMillis(20));
            }
            return true;
        }));
        try {
            for (Runnable step : List.<Runnable>of(
                    () -> Cli.flashgate("reload", "--dir", site.stack.folder().toString())
                            .succeeded(),
                    () -> site.stack.daemon("backend-1").stop(),
                    () -> site.stack.daemon("edge").signalLeader("HUP"))) {
                step.run();
                int before = statuses.size();
                eventually(() -> assertThat(statuses.size()).isGreaterThan(before + 100));
            }
        } finally {
            done.set(true);
            site.stack.up(_ -> {});
        }
        clicking.join();
        assertThat(Set.copyOf(statuses)).contains(201).isSubsetOf(200, 201, 202, 409);
        sale.assertSound();
    }

    /** A kept connection can be closed just as a request is sent on it, which clients mend by themselves. */
    private static int clickOnANewConnection(TestSale sale, String buyer) {
        try (var socket =
                new Socket(InetAddress.getLoopbackAddress(), site.stack.layout().port())) {
            socket.getOutputStream()
                    .write("POST /api/sales/%s/orders HTTP/1.0\r\nAuthorization: Bearer %s\r\n\r\n"
                            .formatted(sale.id(), site.token(buyer))
                            .getBytes(UTF_8));
            return Integer.parseInt(new String(socket.getInputStream().readAllBytes(), UTF_8).substring(9, 12));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
