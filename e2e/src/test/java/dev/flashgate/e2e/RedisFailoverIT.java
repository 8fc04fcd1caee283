package dev.flashgate.e2e;

import static dev.flashgate.e2e.Site.eventually;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.base.Project;
import dev.flashgate.loadtest.drill.SpareRedis;
import dev.flashgate.stack.RedisServer;
import dev.flashgate.stack.Settings;
import dev.flashgate.stack.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import redis.clients.jedis.Jedis;

/** A Redis that is no cluster changes its master. The settings list an address that can move, and a second one. */
class RedisFailoverIT {
    /** Nothing listens there, so a node that follows it keeps its old copy. */
    private static int deadPort;

    private static Forwarder first;
    private static Forwarder second;
    private static Site site;
    private static RedisServer old;
    private static SpareRedis spare;
    private TestSale sale;

    @BeforeAll
    static void start() throws IOException {
        first = new Forwarder();
        second = new Forwarder();
        Stack stack = Stack.scratch(
                false,
                false,
                "flashgate.redis.nodes=127.0.0.1:%d,127.0.0.1:%d".formatted(first.port(), second.port()),
                "flashgate.redis.cluster=FALSE",
                "flashgate.redis.user=seller");
        old = stack.servers(RedisServer.class).getFirst();
        spare = new SpareRedis(stack);
        deadPort = stack.layout().sparePort() - 1;
        first.leadTo(old.address().port());
        second.leadTo(deadPort);
        site = new Site(stack);
    }

    @AfterAll
    static void stop() throws IOException {
        site.stack.discard();
        first.close();
        second.close();
    }

    /** The old node is left with a copy that says "sold out". */
    @BeforeEach
    void sellOut() throws IOException {
        site.stack.caretaker().kill();
        spare.start();
        sale = site.sale(1);
        eventually(() -> assertThat(sale.status()).isEqualTo("open"));
        site.pay(sale.winAtLast("ann")).expect(200);
        eventually(() -> assertThat(sale.status()).isEqualTo("sold_out"));
    }

    @AfterEach
    void comeBack() {
        on(old, Jedis::replicaofNoOne);
        first.leadTo(old.address().port());
        second.leadTo(deadPort);
        if (spare.server().isReady()) {
            spare.stop();
        }
    }

    @Test
    void theMasterIsBehindTheSameAddress() {
        first.leadTo(spare.server().address().port());
        strandTheOldNode();
        assertSellsOn(spare.server());
        eventually(() ->
                on(spare.server(), redis -> assertThat(redis.pubsubChannels()).contains("fg:jobs")));
    }

    @Test
    void theMasterIsAnotherEntryUntilTheFirstIsOneAgain() {
        second.leadTo(spare.server().address().port());
        strandTheOldNode();
        assertSellsOn(spare.server());

        on(old, Jedis::replicaofNoOne);
        eventually(() -> on(
                old,
                redis -> assertThat(redis.hexists(sale.key("winners"), "buyer-2"))
                        .isTrue()));
        assertSellsOn(old);
    }

    @Test
    void theMasterIsOnlyNamedByTheOldNode() throws IOException {
        spare.replace(old);
        assertSellsOn(spare.server());

        on(spare.server(), redis -> redis.set("fg:{gone}:state", "from before the restore"));
        second.leadTo(old.address().port());
        Cli.flashgate("after-restore", "--dir", site.stack.folder().toString()).succeeded();
        on(spare.server(), redis -> assertThat(redis.exists("fg:{gone}:state")).isFalse());
    }

    @Test
    void aReplicaWithNoMasterIsNotBelievedAndThenTakesOver() throws IOException {
        strandTheOldNode();
        eventually(() -> sale.click("bob").expect(503));
        site.stack.up(_ -> {});
        assertSellsOn(old);
    }

    @Test
    void theBackendLooksUpAMovedNameAgain() throws IOException {
        Path settings = site.stack.folder().resolve(Settings.FILE_NAME);
        String before = Files.readString(settings);
        Path hosts = Files.writeString(Files.createTempFile("flashgate", ".hosts"), "127.0.0.2 redis.test\n");
        Files.write(
                settings,
                List.of(
                        "flashgate.redis.nodes=redis.test:"
                                + spare.server().address().port(),
                        // The backend must overrule a JVM that would remember the name for ever.
                        "flashgate.backend.jvm-options=-Dsun.net.inetaddr.ttl=-1 -Djdk.net.hosts.file=" + hosts),
                APPEND);
        try {
            site.stack.daemon("backend-1").kill();
            new Stack(site.stack.folder(), site.stack.layout())
                    .daemon("backend-1")
                    .launch();
            Path log = site.stack.daemon("backend-1").folder().resolve("output.log");
            eventually(() -> assertThat(log).content().contains("redis.test"));
            Files.writeString(hosts, "127.0.0.1 redis.test\n");
            eventually(() -> on(
                    spare.server(),
                    redis -> assertThat(redis.exists(sale.key("state"))).isTrue()));
        } finally {
            Files.writeString(settings, before);
            Files.delete(hosts);
            site.stack.daemon("backend-1").kill();
            site.stack.daemon("backend-1").start();
        }
    }

    @Test
    void theRightsThatTheManualNamesAreEnough() throws IOException {
        var rule = Pattern.compile("ACL SETUSER flashgate on >PASSWORD (.*)")
                .matcher(Files.readString(Project.file("docs/deployment.md")));
        assertThat(rule.find()).isTrue();
        try (Jedis admin = spare.server().connect()) {
            admin.aclSetUser("admin", "on", "nopass", "~*", "&*", "+@all");
            admin.auth("admin", "any");
            admin.aclSetUser("default", "off");
            admin.aclSetUser("seller", ("resetkeys resetchannels -@all " + rule.group(1)).split(" "));
            try {
                first.leadTo(spare.server().address().port());
                second.leadTo(spare.server().address().port());
                strandTheOldNode();
                assertSellsOn(spare.server());
                TestSale jobs = site.sale(1, fields -> fields.put("price", 0).put("delivery", "courier"));
                site.courier("carl", jobs.winAtLast("ann"), "grab").expect(200);
                eventually(() -> assertThat(
                                jobs.get("/report").json().at("/traffic/buyers").asInt())
                        .isOne());
                site.admin("GET", "/admin/traffic?by=month", null).expect(200);
                jobs.get("/live").expect(200);
                jobs.get("/preflight").expect(200);
                Cli.flashgate("after-restore", "--dir", site.stack.folder().toString())
                        .succeeded();
                assertThat(admin.aclLog())
                        .filteredOn(entry -> entry.getUsername().equals("seller"))
                        .isEmpty();
            } finally {
                admin.aclSetUser("seller", "+@all");
            }
        }
    }

    private static void strandTheOldNode() {
        on(old, redis -> redis.replicaof("127.0.0.1", deadPort));
    }

    /** One more unit is sold, which an edge that read the old copy would refuse. */
    private void assertSellsOn(RedisServer master) {
        String buyer = "buyer-" + (sale.liveRows().size() + 1);
        sale.changeStock(1, buyer).expect(200);
        eventually(() -> assertThat(sale.click(buyer).status()).isIn(200, 201));
        eventually(() -> on(
                master,
                redis -> assertThat(redis.hexists(sale.key("winners"), buyer)).isTrue()));
        sale.assertSound();
    }

    private static void on(RedisServer server, Consumer<Jedis> commands) {
        try (Jedis redis = server.connect()) {
            commands.accept(redis);
        }
    }
}
