package dev.flashgate.e2e;

import static dev.flashgate.e2e.Site.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.WebhookVerificationException;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.flashgate.base.Json;
import dev.flashgate.stack.Layout;
import dev.flashgate.stack.RedisServer;
import dev.flashgate.stack.Stack;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import redis.clients.jedis.Jedis;
import tools.jackson.databind.JsonNode;

/** Starts on what release 0.1.0 left in MySQL and Redis. Tests that change the recorded answers come last. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class UpgradeIT {
    /** What the unfinished stream entry reserved for zoe. */
    private static final String RESERVED_ORDER = "679363925287895764";

    private final Map<String, JsonNode> webhooks = new ConcurrentHashMap<>();
    private HttpServer shop;
    private Release010 release;
    private Stack stack;
    private Site site;

    @BeforeAll
    void upgrade() throws Exception {
        shop = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        release = new Release010(Layout.url(shop.getAddress().getPort()) + "/hook");
        stack = Stack.scratch(false, false, release.settings());
        stack.discardOnExit();
        var verifier = new Webhook(stack.settings().require("webhook-secret"));
        shop.createContext("/hook", exchange -> receive(exchange, verifier));
        shop.start();

        stack.daemon("redis-1").start();
        stack.daemon("mysql-1").start();
        release.loadInto(stack.mysql());
        // That release could take a withdrawal for a sell-out. The recorded report has none, so the upgrade must drop
        // it.
        stack.mysql()
                .run("UPDATE ledger_heads JOIN ledger USING (sale_no) SET emptied_at = at WHERE kind = 'withdrawn'");
        release.loadInto(stack.servers(RedisServer.class).getFirst());
        site = new Site(stack);
    }

    @AfterAll
    void stop() throws IOException {
        stack.discard();
        shop.stop(0);
    }

    @Test
    @Order(1)
    void theUnfinishedClaimBecomesItsBuyersOrder() {
        eventually(() -> assertThat(sale("interrupted").liveRows()).contains("zoe=" + RESERVED_ORDER));
        assertThat(sale("interrupted").winAtLast("zoe")).isEqualTo(RESERVED_ORDER);
    }

    @Test
    @Order(1)
    void holdsThatWereGivenUpCountAgainstTheNewLimit() {
        assertThat(sale("shoes").get("").get("maxHolds")).isEqualTo("3");
        assertThat(
                        site.sql(
                                "SELECT DISTINCT CONCAT(state IN ('expired', 'cancelled'), spent_in <=> sale_no) FROM former_holders JOIN orders USING (order_id)"))
                .containsExactlyInAnyOrder("11", "00");
    }

    @Test
    @Order(2)
    void owedWebhooksArriveUnderTheirOldIds() throws IOException {
        List<JsonNode> owed = release.owedWebhooks();
        eventually(() -> assertThat(webhooks.keySet())
                .hasSameElementsAs(owed.stream().map(UpgradeIT::id).toList()));
        owed.forEach(this::assertArrived);
        eventually(() -> assertThat(sale("shoes").get("/webhooks/failed").json())
                .noneMatch(failure -> failure.has("nextAttemptAt")));
    }

    @Test
    @Order(3)
    void everythingReadsTheSame() throws IOException {
        for (RecordedCall call : release.calls()) {
            if (call.path().endsWith("/report")) {
                eventually(() -> call.assertSameAnswer(site)); // traffic is counted in the background
            } else {
                call.assertSameAnswer(site);
            }
        }
        assertCursorsGoOn();
        assertAllSound();
    }

    @Test
    @Order(4)
    void theOldCopyInRedisSells() {
        for (String member : List.of("CY@EXAMPLE.COM", "Dee@example.com", "dee@example.com", "BOB@example.com")) {
            site.cancel(member, sale("members").winAtLast(member)).expect(200);
        }
        sale("members").assertSound();
    }

    @Test
    @Order(5)
    void theOldLedgerRebuildsAWipedRedis() throws IOException {
        site.redis(Jedis::flushAll);
        // Reports count traffic, which only Redis held, and the members' sale has had orders since.
        release.calls().stream()
                .filter(call -> !call.path().matches(".*/report|/admin/sales/members/.*"))
                .forEach(call -> call.assertSameAnswer(site));
        assertAllSound();
    }

    @Test
    @Order(6)
    void webhooksThatWereGivenUpCanBeReplayed() {
        JsonNode givenUp = sale("shoes").get("/webhooks/failed").json();
        assertThat(sale("shoes").post("/webhooks/replay", null).get("replayed")).isEqualTo("2");
        eventually(() -> givenUp.forEach(this::assertArrived));
    }

    @Test
    @Order(7)
    void holdsCanBePaidAndRefundsSettled() {
        Map.of("shoes", "买家", "lapsed", "bob", "ranked", "eve", "interrupted", "zoe")
                .forEach((sale, buyer) -> {
                    String order = sale(sale).buy(buyer).expect(200).get("orderId");
                    assertThat(site.pay(order).get("outcome")).as(sale).isEqualTo("confirmed");
                    assertThat(site.order(order).get("orderNumber")).startsWith("OLD-");
                });
        site.admin("POST", "/admin/refunds-due/pay-late/settle", null).expect(200);
        assertThat(site.admin("GET", "/admin/refunds-due", null).json().findValuesAsString("paymentId"))
                .containsExactly("pay-ada-again", "pay-dee", "pay-short");
    }

    @Test
    @Order(8)
    void theRestSells() {
        // Neither may count twice.
        sale("shoes").changeStock(2, "more-shoes").expect(200);
        sale("lapsed").changeStock(-2, "fewer-kettles").expect(200);
        // Its own holds last a second.
        sale("lapsed")
                .post(
                        "/extend-holds",
                        Map.of("until", Instant.now().plus(Duration.ofHours(1)).toString()))
                .expect(200);
        sale("paused").post("/resume", null).expect(200);
        eventually(() -> assertThat(sale("paused").status()).isEqualTo("open"));

        Map.of("shoes", 5, "lapsed", 2, "voucher", 2, "paused", 2, "lunch", 2, "interrupted", 1)
                .forEach((id, free) -> {
                    Site.atOnce(free, n -> sale(id).winAtLast("newcomer-" + n));
                    assertThat(sale(id).buy("one-too-many").verdict()).as(id).isIn("409 all_held", "410 sold_out");
                });
        List.of("bob@example.com", "CY@EXAMPLE.COM", "Dee@example.com").forEach(sale("members")::winAtLast);
        assertThat(sale("members").counts()).isEqualTo("4 0 4 0");
    }

    @Test
    @Order(9)
    void couriersFinishTheirJobs() {
        String open = sale("lunch").winAtLast("bob");
        String taken = sale("lunch").winAtLast("cy");
        site.courier("lee", open, "grab").expect(200);
        assertThat(site.courier("lee", taken, "grab").verdict()).isEqualTo("409 taken");
        assertThat(site.courier("kim", taken, "delivered").get("state")).isEqualTo("delivered");
    }

    @Test
    @Order(10)
    void theRankedDrawVerifiesAndMovesDownItsWaitingList() {
        TestSale draw = sale("ranked");
        assertVerifies(draw, "bob");
        site.cancel("cy", draw.winAtLast("cy")).expect(200);
        eventually(() -> assertThat(draw.standing("bob").get("state")).isEqualTo("won"));
        eventually(() -> assertThat(draw.standing("ada").get("place")).isEqualTo("1"));
    }

    @Test
    @Order(11)
    void theOpenDrawTakesEntriesAndIsDrawnWithItsOldSeed() {
        TestSale draw = sale("entering");
        String seedHash = draw.get("/draw").get("seedHash");
        draw.enter("dee").expect(201);
        draw.closeEntries();
        eventually(() -> assertThat(draw.counts()).isEqualTo("2 0 2 0"));
        eventually(() -> assertThat(
                        site.buyers("GET", "/api/sales/entering/draw", null).get("seed"))
                .isNotEmpty());
        assertThat(draw.get("/draw").get("entries")).isEqualTo("4");
        assertThat(draw.get("/draw").get("seedHash")).isEqualTo(seedHash);
        assertVerifies(draw, "ada");
    }

    @Test
    @Order(12)
    void savedCursorsAndAuditsCoverOldAndNewAlike() throws IOException {
        assertCursorsGoOn();
        assertAllSound();
    }

    private TestSale sale(String id) {
        return new TestSale(site, id);
    }

    private void receive(HttpExchange exchange, Webhook verifier) throws IOException {
        try (exchange) {
            String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
            verifier.verify(body, exchange.getRequestHeaders());
            webhooks.put(exchange.getRequestHeaders().getFirst("webhook-id"), Json.MAPPER.readTree(body));
            exchange.sendResponseHeaders(204, -1);
        } catch (WebhookVerificationException e) {
            throw new IOException(e);
        }
    }

    private void assertArrived(JsonNode webhook) {
        assertThat(webhooks).containsKey(id(webhook));
        RecordedCall.assertKept(id(webhook), webhook.get("event"), webhooks.get(id(webhook)));
    }

    private void assertCursorsGoOn() throws IOException {
        for (JsonNode saved : release.cursors()) {
            TestSale sale = sale(saved.get("sale").asString());
            var read = new ArrayList<>(
                    sale.events().subList(0, saved.get("eventsRead").asInt()));
            String cursor = saved.get("cursor").asString();
            for (boolean more = true; more; ) {
                Reply page = sale.get("/events?limit=3&after=" + cursor).expect(200);
                more = read.addAll(page.json().get("events").values());
                cursor = page.get("next");
            }
            assertThat(read).as(saved.toString()).isEqualTo(sale.events());
        }
    }

    private void assertVerifies(TestSale draw, String buyer) {
        Reply standing = draw.standing(buyer);
        String page = site.keys.publicUrl() + "/s/" + draw.id() + "/";
        assertThat(Cli.flashgate("verify-draw", page, "--ticket", standing.get("ticket"))
                        .succeeded()
                        .out())
                .containsPattern("your rank +" + standing.json().get("rank").asInt());
    }

    private void assertAllSound() {
        assertThat(site.admin("GET", "/admin/sales", null).json())
                .hasSize(11)
                .allSatisfy(listed -> sale(id(listed)).assertSound());
    }

    private static String id(JsonNode node) {
        return node.get("id").asString();
    }
}
