package dev.flashgate.e2e;

import static dev.flashgate.e2e.Site.atOnce;
import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.e2e.Cli.Run;
import dev.flashgate.stack.Daemon;
import dev.flashgate.stack.Layout;
import dev.flashgate.stack.Stack;
import dev.flashgate.stack.StackFile;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommandsIT {
    private final Site site = Site.shared();

    @TempDir
    Path temp;

    private Run operate(String... arguments) {
        return Cli.operate(site, arguments);
    }

    @Test
    void aSaleIsRunFromTheCommandLine() throws Exception {
        Path file = Files.writeString(temp.resolve("sale.yaml"), """
                id: by-hand
                title: 耳机
                price: 1999
                currency: USD
                stock: 5
                startsAt: 2020-01-01 20:00:00+0800
                endsAt: 2999-01-01T00:00:00Z
                """);
        Run created = operate("sale", "create", file.toString(), "--json");
        assertThat(created.json().path("title").asString()).isEqualTo("耳机");
        assertThat(created.json().path("startsAt").asString()).isEqualTo("2020-01-01T12:00:00Z");
        assertThat(created.err()).contains("100%");

        String token = Cli.flashgate("token", "a", "--dir", site.stack.folder().toString())
                .out()
                .strip();
        String order = Site.decided(() -> site.buyers("POST", "/api/sales/by-hand/orders", token))
                .get("orderId");
        assertThat(operate("order", "show", order).out()).containsPattern("state +held");
        assertThat(operate("sale", "stock", "by-hand", "-2", "--json")
                        .json()
                        .path("free")
                        .asInt())
                .isEqualTo(2);
        for (var step : List.of(
                List.of("pause", "paused"),
                List.of("resume", "open"),
                List.of("end", "ended"),
                List.of("show", "ended"))) {
            assertThat(operate("sale", step.get(0), "by-hand", "--json")
                            .json()
                            .path("status")
                            .asString())
                    .isEqualTo(step.get(1));
        }
        assertThat(operate("sale", "list").out()).containsPattern("by-hand +ended +3 +2 +1 +0");
        assertThat(operate("audit", "by-hand").exit()).isZero();
        assertThat(operate("sale", "stock", "--help").out()).contains("DELTA");
    }

    @Test
    void failuresExitWithOneLineThatNamesTheCause() throws Exception {
        Path broken = Files.writeString(temp.resolve("sale.json"), "{\n\"id\": }");
        var causes = Map.of(
                List.of("sale", "show", "nothing"), "no_such_sale",
                List.of("sale", "create", broken.toString()), "line 2",
                List.of("sale", "list", "--key", "wrong"), "unauthorized",
                List.of("sale", "list", "--dir", temp.toString()), "there is no stack in",
                List.of("sale", "list", "--dir", temp.toString(), "--url", site.keys.adminUrl()), "not both",
                List.of("sale", "list", "--url", Layout.url(site.stack.layout().sparePort())), "cannot reach");
        for (var failure : causes.entrySet()) {
            Run run = operate(failure.getKey().toArray(String[]::new));
            assertThat(run.exit()).isOne();
            assertThat(run.err()).hasLineCount(1).contains(failure.getValue());
        }
    }

    @Test
    void theDemoShopDoesNotRunBesideAPublicEdge() throws Exception {
        Path settings = temp.resolve("flashgate.properties");
        Cli.flashgate("init", "--settings", settings.toString()).succeeded();
        int port = Stack.freePorts();
        Files.writeString(settings, "flashgate.edge.listen=0.0.0.0:" + port, StandardOpenOption.APPEND);
        assertThat(Cli.flashgate("up", "--detach", "--dir", temp.toString(), "--port", "" + port)
                        .err())
                .contains("--no-demo");
    }

    @Test
    void upNamesAPortThatIsTaken() throws Exception {
        int first = Stack.freePorts();
        try (var taken = new ServerSocket(first + 1, 1, InetAddress.getLoopbackAddress())) {
            Run run = Cli.flashgate(
                    "up", "--detach", "--dir", temp.resolve("stack").toString(), "--port", "" + first);
            assertThat(run.exit()).isOne();
            assertThat(run.err()).hasLineCount(1).contains("port " + taken.getLocalPort());
        }
    }

    @Test
    void downStopsEverythingAndUpBringsTheDataBack() throws Exception {
        TestSale sale = site.sale(2);
        String order = sale.win("a");
        String dir = site.stack.folder().toString();
        List<StackFile.Member> before = StackFile.require(site.stack.folder()).processes();
        try {
            assertThat(Cli.flashgate("down", "--dir", dir).exit()).isZero();
            assertThat(before).hasSize(5).allMatch(member -> Daemon.isFree(member.port()));
        } finally {
            assertThat(Cli.flashgate("up", "--detach", "--dir", dir).out())
                    .contains(site.keys.publicUrl() + "/s/demo/");
        }
        assertThat(sale.orderOf("a")).isEqualTo(order);
        assertThat(Files.getPosixFilePermissions(site.stack.folder().resolve("stack.json")))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    @Test
    void aBackupIsRestoredWithoutRedisRememberingWhatCameAfter() {
        String dir = site.stack.folder().toString();
        String backup = temp.resolve("backup").toString();
        TestSale sale = site.sale(3);
        TestSale sizes = site.saleOfSizes(2, List.of(2, 3), _ -> {});
        sizes.win("before", "?items=s,m");
        String kept = sale.win("before");
        Cli.flashgate("backup", backup, "--dir", dir).succeeded();
        String lost = sale.win("after");
        site.pay(lost);
        String usedNumber = site.order(lost).get("orderNumber");
        TestSale later = site.sale(1);
        atOnce(8, n -> site.pay(kept, "wrong-" + n + kept, 1));
        String cursor = sale.get("/events").get("next");

        assertThat(Cli.flashgate("restore", temp.toString(), "--dir", dir).err())
                .contains("not a folder that");
        Cli.flashgate("restore", backup, "--dir", dir).succeeded();
        operate("sale", "resume", "demo").succeeded(); // other tests share this stack

        assertThat(sale.liveRows()).containsExactly("before=" + kept);
        assertThat(sale.orderOf("before")).isEqualTo(kept);
        Site.eventually(() -> assertThat(sizes.status()).isEqualTo("paused"));
        assertThat(sizes.countsByItem()).containsExactly("s 2 1 1 0", "m 3 2 1 0");
        sizes.assertSound();
        assertThat(later.buy("a").verdict()).isEqualTo("404 no_such_sale");
        Site.eventually(() -> assertThat(sale.buy("newcomer").verdict()).isEqualTo("409 paused"));
        operate("sale", "resume", sale.id()).succeeded();
        assertThat(List.of(sale.winAtLast("newcomer"), sale.win("another"))).doesNotContain(lost);
        assertThat(site.admin("GET", "/admin/orders/" + lost, null).verdict()).isEqualTo("404 no_such_order");
        site.pay(kept);
        assertThat(site.order(kept).get("orderNumber")).isGreaterThan(usedNumber);
        Reply feed = sale.get("/events?after=" + cursor);
        assertThat(feed.json().findValuesAsString("userId")).containsExactly("newcomer", "another", "before");
        assertThat(feed.get("rewound")).isEqualTo("true");
        assertThat(sale.get("/events?after=" + feed.get("next")).json().propertyNames())
                .containsExactly("events", "next");
        sale.assertSound();
    }
}
