package dev.flashgate.e2e;

import static dev.flashgate.e2e.Site.decided;
import static dev.flashgate.e2e.Site.eventually;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.flashgate.base.Json;
import dev.flashgate.base.Waiting;
import dev.flashgate.e2e.ApiDescription.Operation;
import dev.flashgate.stack.Layout;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Named keys and their roles. What each role may do is taken from x-roles in the OpenAPI description. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class KeysIT {
    private static final Duration PROMISED = Duration.ofSeconds(2);
    private static final String NOBODY = "a-buyer-of-no-other-test";
    private static final String WRONG = "fgk_" + "0".repeat(64);

    private final Site site = Site.shared();
    private final String edge = site.keys.adminUrl();
    private final String backend =
            Layout.url(site.stack.daemon("backend-1").server().ports().getFirst());
    private final Map<String, String> byRole = new HashMap<>();

    @BeforeAll
    void makeAKeyOfEachRole() {
        var roles = List.of("shop", "support", "operator");
        byRole.putAll(
                Site.atOnce(roles.size(), i -> Map.entry(roles.get(i), create("a-" + roles.get(i), roles.get(i))))
                        .stream()
                        .collect(toMap(Map.Entry::getKey, Map.Entry::getValue)));
        byRole.put("reader", site.keys.readKey());
        byRole.put("owner", site.keys.adminKey());
    }

    /** No sale or order has these ids and no call gets a body, so one that is let in changes nothing but a block. */
    @TestFactory
    Stream<DynamicTest> everyCallIsOpenToItsRolesAndNoOther() {
        return operatorCalls()
                .map(call -> dynamicTest(nameOf(call), () -> {
                    assertThat(call.description().has("x-roles")).as("x-roles").isTrue();
                    String path = call.path().replace("{buyer}", NOBODY).replaceAll("\\{\\w+}", "1");
                    for (String server : List.of(edge, backend)) {
                        if (server.equals(backend) && path.startsWith("/admin/edge/")) {
                            continue;
                        }
                        int owners = ask(byRole.get("owner"), call.method(), server + path, "")
                                .status();
                        assertThat(owners).isIn(200, 400, 404);
                        byRole.forEach((role, key) -> assertThat(ask(key, call.method(), server + path, "")
                                        .status())
                                .as(role + " at " + server)
                                .isEqualTo(isFor(role, call) ? owners : 403));
                        ask(WRONG, call.method(), server + path, "").expect(401);
                    }
                }));
    }

    @Test
    void theSessionListsExactlyTheRolesCalls() {
        byRole.forEach((role, key) -> {
            Reply session = ask(key, "GET", edge + "/admin/session", "");
            assertThat(session.get("role")).isEqualTo(role);
            assertThat(session.json().path("readOnly").asBoolean()).isEqualTo(role.equals("reader"));
            assertThat(session.json().path("calls"))
                    .map(JsonNode::asString)
                    .containsExactlyInAnyOrderElementsOf(operatorCalls()
                            .filter(call -> isFor(role, call))
                            .map(KeysIT::nameOf)
                            .toList());
        });
    }

    @ParameterizedTest
    @CsvSource({
        "operator, GET, /admin/nothing, 403",
        "operator, PUT, /admin/sales, 403",
        "operator, POST, /admin/sales/1/eligibility, 403",
        "operator, GET, /admin/%6beys, 403",
        "reader, GET, /admin/%6beys, 403",
        "reader, GET, /admin/keys;x, 403",
        "reader, GET, /admin/nothing, 404",
        "owner, GET, /admin/nothing, 404"
    })
    void whatIsInNoTableIsRefusedToNamedKeys(String role, String method, String path, int status) {
        ask(byRole.get(role), method, edge + path, "").expect(status);
    }

    @Test
    void supportCancelsAHoldButCannotBlockItsBuyer() {
        TestSale sale = site.sale(1);
        String cancel = edge + "/admin/orders/" + sale.win("a") + "/cancel";
        ask(byRole.get("support"), "POST", cancel, "{\"block\": true}").expect(403);
        assertThat(sale.counts()).isEqualTo("1 0 1 0");
        assertThat(ask(byRole.get("support"), "POST", cancel, "").get("state")).isEqualTo("cancelled");
    }

    @Test
    void theLogNamesWhoActed() {
        TestSale sale = site.sale(2);
        String order = "/admin/orders/" + sale.win("a");
        String saleUrl = edge + "/admin/sales/" + sale.id();
        assertThat(ask(byRole.get("shop"), "POST", edge + order + "/payments", payment(order))
                        .get("outcome"))
                .isEqualTo("confirmed");
        ask(byRole.get("shop"), "POST", edge + order + "/refund", "{\"restock\": true}")
                .expect(200);
        ask(byRole.get("operator"), "PUT", saleUrl + "/eligibility", "a\nb\n").expect(200);
        ask(byRole.get("support"), "POST", saleUrl + "/end", "").expect(403);
        assertThat(log("?sale=" + sale.id()))
                .map(line -> line.path("actor").asString() + " "
                        + line.path("action").asString())
                .containsExactly("a-operator eligibility", "a-shop refund", "admin-key create");
    }

    @Test
    void aKeyWorksAtOnceIsShownOnceAndStopsWhenRevokedWithoutRedis() throws Throwable {
        String key = Cli.operate(site, "key", "create", "ann@example.com", "--role", "operator")
                .succeeded()
                .out()
                .strip();
        assertThat(statusesOf(key)).containsExactly(400, 200, 200);
        assertThat(Cli.operate(site, "key", "list").succeeded().out()).containsPattern("ann@example.com +operator");
        assertThat(site.admin("GET", "/admin/keys", null).text()
                        + log("")
                        + site.sql("SELECT CONCAT_WS(' ', name, role, digest) FROM access_keys"))
                .doesNotContain(key.substring(4));

        site.frozen("redis-1", () -> {
            assertThat(statusesOf(key)).containsExactly(400, 200, 200);
            site.admin("DELETE", "/admin/keys/ann@example.com", null).expect(200);
            Waiting.pause(PROMISED);
            assertThat(statusesOf(key)).containsOnly(401);
        });

        assertThat(Cli.operate(site, "key", "revoke", "ann@example.com", "--json")
                        .json()
                        .has("revokedAt"))
                .isTrue();
        assertThat(tryToCreate("ann@example.com", "shop").verdict()).isEqualTo("409 key_exists");
        assertThat(log(""))
                .filteredOn(line -> line.at("/detail/name").asString("").equals("ann@example.com"))
                .noneMatch(line -> line.has("saleId"))
                .map(line -> line.path("actor").asString() + " "
                        + line.path("action").asString())
                .containsExactly("admin-key revoke-key", "admin-key create-key");
    }

    @Test
    void withoutMysqlANamedKeyIsToldToTryAgainAndTheSettingsKeysGoOn() throws Throwable {
        String key = byRole.get("operator");
        site.frozen("mysql-1", () -> {
            Waiting.pause(PROMISED);
            assertThat(callsWith(key).map(call -> call.get().status())).containsOnly(503);
            Site.send("GET", edge + "/admin/edge/metrics", site.keys.readKey(), "")
                    .expect(200);
            Site.send("GET", edge + "/admin/session", site.keys.adminKey(), "").expect(200);
            Site.send("GET", edge + "/admin/session", "wrong", "").expect(401);
        });
        assertThat(statusesOf(key)).containsExactly(400, 200, 200);
        eventually(() -> site.admin("GET", "/admin/health", null).expect(200));
    }

    @Test
    void wrongKeysCostMysqlNoQueries() {
        long before = readsOfKeys();
        long start = System.nanoTime();
        for (int round = 0; round < 10; round++) {
            assertThat(Site.atOnce(20, i -> statusesOf(WRONG + i))).containsOnly(List.of(401, 401, 401));
        }
        long reads = readsOfKeys() - before;
        long rounds = Duration.ofNanos(System.nanoTime() - start).toMillis() / 250 + 3;
        assertThat(before).isPositive();
        assertThat(reads).as("a backend's four reads a second").isLessThanOrEqualTo(rounds);
    }

    @ParameterizedTest
    @CsvSource({
        "admin-key, shop, name: belongs",
        "read-key, shop, name: belongs",
        "Ann, shop, name: takes",
        "a/b, shop, name: takes",
        "ann, owner, role: must",
        "ann, reader, role: must"
    })
    void aBadNameOrRoleIsRefused(String name, String role, String detail) {
        assertThat(tryToCreate(name, role).expect(400).get("detail")).startsWith(detail);
    }

    /** A payment and the metrics, which the edge judges, and a call on a backend's own port. */
    private Stream<Supplier<Reply>> callsWith(String key) {
        return Stream.of(
                () -> Site.send("POST", edge + "/admin/orders/1/payments", key, ""),
                () -> Site.send("GET", edge + "/admin/edge/metrics", key, ""),
                () -> Site.send("GET", backend + "/admin/session", key, ""));
    }

    private List<Integer> statusesOf(String key) {
        return callsWith(key).map(call -> decided(call).status()).toList();
    }

    private long readsOfKeys() {
        return Long.parseLong(site.sql(
                        "SELECT SUM(count_star) FROM performance_schema.events_statements_summary_by_digest WHERE digest_text LIKE '%access_keys%'")
                .getFirst());
    }

    private String create(String name, String role) {
        return tryToCreate(name, role).expect(201).get("key");
    }

    private Reply tryToCreate(String name, String role) {
        return decided(() -> site.admin("POST", "/admin/keys", Map.of("name", name, "role", role)));
    }

    private JsonNode log(String query) {
        return decided(() -> site.admin("GET", "/admin/log" + query, null)).json();
    }

    private static String payment(String id) {
        return Json.MAPPER.writeValueAsString(Map.of("paymentId", id, "amount", TestSale.PRICE, "currency", "USD"));
    }

    private static Reply ask(String key, String method, String url, String body) {
        return decided(() -> Site.send(method, url, key, body));
    }

    private static Stream<Operation> operatorCalls() {
        return ApiDescription.operations().filter(call -> call.path().startsWith("/admin/"));
    }

    private static boolean isFor(String role, Operation call) {
        return role.equals("owner")
                || call.description()
                        .path("x-roles")
                        .valueStream()
                        .map(JsonNode::asString)
                        .anyMatch(role::equals);
    }

    private static String nameOf(Operation call) {
        return call.method() + " " + call.path();
    }
}
