package dev.flashgate.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.base.Json;
import dev.flashgate.base.Project;
import dev.flashgate.client.Tokens;
import dev.flashgate.stack.Layout;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.node.ObjectNode;

class BadInputIT {
    private final Site site = Site.shared();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            stock        | 1.5                          | whole number
            stock        | "5"                          | whole number
            stock        | 0                            | from 1 to 10000000
            stock        | 10000001                     | from 1 to 10000000
            stock        | 99999999999999999999999      | from 1 to 10000000
            price        | 19.99                        | whole number
            price        | -1                           | from 0
            price        | null                         | required
            startsAt     | "2030-01-01T10:00:00"        | offset
            startsAt     | "tomorrow"                   | ISO 8601
            startsAt     | "+99999-01-01T10:00:00Z"     | years
            endsAt       | "2001-01-01T10:00:00Z"       | after startsAt
            id           | "../etc"                     | slug
            id           | "a{b}"                       | slug
            title        | " "                          | from 1 to 200
            title        | 7                            | text
            currency     | "ABC"                        | ISO 4217
            holdSeconds  | 0                            | from 1
            loginUrl     | "javascript:alert(1)"        | http or https
            imageUrl     | "//example.org/a.png"        | http or https
            attributes   | ["a"]                        | object
            mode         | "auction"                    | first_come
            stocks       | 5                            | not a field
            """)
    void aBadFieldIsNamedWithItsCauseAndChangesNothing(String field, String value, String cause) {
        ObjectNode sale = site.saleFields(5);
        String id = sale.path("id").asString();
        Reply reply = site.admin("POST", "/admin/sales", sale.set(field, Json.MAPPER.readTree(value)));

        assertThat(reply.verdict()).isEqualTo("400 invalid");
        assertThat(reply.get("detail")).startsWith(field + ":").contains(cause);
        site.admin("GET", "/admin/sales/" + id, null).expect(404);
    }

    @Test
    void brokenBodiesAreRefusedByEveryCallThatTakesOne() {
        TestSale sale = site.sale(1);
        String order = "/admin/orders/" + sale.win("a");
        String base = "/admin/sales/" + sale.id();
        for (String path : List.of(
                "/admin/sales", base + "/stock", base + "/extend-holds", order + "/payments", order + "/refund")) {
            for (String body : List.of(
                    "",
                    "{",
                    "[]",
                    "null",
                    "{}",
                    "{} {}",
                    "{\"a\":1,\"a\":2}",
                    "[".repeat(3000),
                    "{\"paymentId\":\"\\ud800\"}")) {
                assertThat(site.admin("POST", path, body, "Idempotency-Key", "k")
                                .verdict())
                        .as(path + " " + body)
                        .isEqualTo("400 invalid");
            }
            assertThat(site.admin("POST", path, " ".repeat(300_000)).verdict()).isEqualTo("413 too_large");
        }
        for (String query :
                List.of("/events?limit=0", "/events?limit=x", "/events?after=x", "/webhooks/failed?limit=5000")) {
            assertThat(sale.get(query).verdict()).isEqualTo("400 invalid");
        }
        assertThat(sale.counts()).isEqualTo("1 0 1 0");
    }

    @Test
    void badTokensAreRefusedWithTheirCause() {
        TestSale sale = site.sale(1);
        var causes = Map.of(
                "not.a.token",
                "signature",
                "nonsense",
                "not a JWT",
                new Tokens("another secret").sign("a", Duration.ofHours(1)),
                "signature",
                new Tokens(site.keys.tokenSecret()).sign("a", Duration.ofHours(-1)),
                "expired",
                site.token("0"),
                "sub",
                site.keys.adminKey(),
                "not a JWT");
        causes.forEach((token, cause) -> {
            assertThat(site.buyers("POST", "/api/sales/" + sale.id() + "/orders", token)
                            .expect(401)
                            .get("detail"))
                    .contains(cause);
            site.buyers("GET", "/api/orders/1", token).expect(401);
        });
        site.buyers("POST", "/api/sales/" + sale.id() + "/orders", null).expect(401);
        assertThat(site.buyers("POST", "/api/sales/" + sale.id() + "/orders", "x".repeat(20_000))
                        .verdict())
                .isEqualTo("400 invalid");
        assertThat(sale.counts()).isEqualTo("1 1 0 0");
    }

    @Test
    void eachPortServesOnlyItsOwnCallsAndOnlyWithTheRightKey() {
        TestSale sale = site.sale(1);
        String orderId = sale.win("owner");
        for (String path : List.of(
                "/admin/",
                "/internal/directory",
                "/api/orders/1/..;/..;/..;/admin/sales",
                "/s/../admin/sales",
                "/assets/../../conf/errors.conf")) {
            assertThat(Site.send("POST", site.keys.publicUrl() + path, site.keys.adminKey(), "")
                            .status())
                    .as(path)
                    .isIn(400, 404);
        }
        for (String path : List.of("/admin/sales", "/admin/orders/" + orderId + "/payments")) {
            Site.send("POST", site.keys.adminUrl() + path, site.token("owner"), "{}")
                    .expect(401);
        }
        Site.send("GET", site.keys.adminUrl() + "/admin/edge/metrics", null, "").expect(401);
        String backend =
                Layout.url(site.stack.daemon("backend-1").server().ports().getFirst());
        for (String path : List.of("/internal/claims/", "/admin/..;/internal/claims/")) {
            Site.send("POST", backend + path + sale.id(), site.keys.adminKey(), "[\"x\"]")
                    .expect(401);
        }

        String forged = Base64.getEncoder().encodeToString("owner".getBytes(UTF_8));
        Site.send(
                        "GET",
                        site.keys.publicUrl() + "/api/orders/" + orderId,
                        site.token("thief"),
                        "",
                        "Flashgate-Caller",
                        forged)
                .expect(404);
    }

    @Test
    void headIsRefusedWhereABackendWouldGoOnWritingToASharedConnection() {
        site.buyers("HEAD", "/api/deliveries/events", site.courierToken("a")).expect(405);
        site.admin("HEAD", "/admin/sales/" + site.sale(1).id() + "/orders.csv", null)
                .expect(405);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void bodiesThatNeverComeTakeNobodysTurn(boolean signedIn) throws IOException {
        URI edge = URI.create(site.keys.publicUrl());
        var stalled = new ArrayList<Socket>();
        try {
            for (int i = 0; i < 520; i++) {
                var socket = new Socket(edge.getHost(), edge.getPort());
                stalled.add(socket);
                socket.setSoTimeout((int) Site.PATIENCE.toMillis());
                String head = "POST /api/orders/1/cancel HTTP/1.1\r\nHost: edge\r\nContent-Length: 9\r\n"
                        + (signedIn
                                ? "Expect: 100-continue\r\nAuthorization: Bearer " + site.token("slow-" + i) + "\r\n"
                                : "")
                        + "\r\n";
                socket.getOutputStream().write(head.getBytes(UTF_8));
                assertThat(socket.getInputStream().readNBytes(12))
                        .asString(UTF_8)
                        .endsWith(signedIn ? "100" : "401");
            }
            site.buyers("GET", "/api/orders/1", site.token("prompt")).expect(404);
        } finally {
            for (Socket socket : stalled) {
                socket.close();
            }
        }
    }

    @Test
    void unknownThingsAreProblemsToo() {
        assertThat(new TestSale(site, "nothing").buy("a").verdict()).isEqualTo("404 no_such_sale");
        assertThat(site.buyers("GET", "/api/sales/No%7Bsuch", null).verdict()).isEqualTo("404 no_such_sale");
        assertThat(site.buyers("GET", "/s/nothing/", null).verdict()).isEqualTo("404 no_such_sale");
        assertThat(site.buyers("GET", "/api/sales/demo/orders", null).verdict()).isEqualTo("405 method_not_allowed");
        assertThat(site.admin("GET", "/admin/nothing", null).verdict()).isEqualTo("404 not_found");
        for (String id : List.of("1", "9999999999999999999", "abc", "-1")) {
            assertThat(site.pay(id).verdict()).isEqualTo("404 no_such_order");
            site.buyers("GET", "/api/orders/" + id, site.token("a")).expect(404);
        }
        assertThat(site.admin("GET", "/admin/sales/a%FFb", null).verdict()).isEqualTo("400 invalid");
        ObjectNode again = site.saleFields(1).put("id", site.sale(1).id());
        assertThat(site.admin("POST", "/admin/sales", again).verdict()).isEqualTo("409 sale_exists");
    }

    @Test
    void everyDescribedCallExistsAndTheDescriptionIsServed() throws IOException {
        ApiDescription.operations().forEach(call -> {
            String url = call.path().replaceAll("\\{\\w+}", "1");
            Reply reply = url.startsWith("/admin")
                    ? site.admin(call.method(), url, null)
                    : site.buyers(call.method(), url, site.token("a"));
            assertThat(reply.text())
                    .as(call.method() + " " + url)
                    .doesNotContain(":\"not_found\"", ":\"method_not_allowed\"");
        });
        assertThat(site.admin("GET", "/openapi.yaml", null).text())
                .isEqualTo(Files.readString(Project.file("web/openapi.yaml")));
    }
}
