package dev.flashgate.e2e;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.flashgate.base.Json;
import dev.flashgate.e2e.ApiDescription.Operation;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Spoils each part of every call in the OpenAPI description. Bodies are written as bytes, one to a character. */
class MutationsIT {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\w+)}");
    private static final List<String> BAD_TEXTS = List.of(
            "a%00", "%FF", "%ED%A0%80", "a%2Fb", "%0D%0A", "%F0%9F%98%80", "-1.5", "9".repeat(19), "a".repeat(9000));

    /** A buyer's id is any short text. */
    private static final List<String> ODD_BUYERS = List.of("a%2Fb", "%0D%0A", "%F0%9F%98%80", "-1.5", "9".repeat(19));

    /** No field takes any of these. */
    private static final List<String> BAD_VALUES = List.of(
            "[]",
            "{\"a\":1.5}",
            "1.5",
            "1e400",
            "9223372036854775808",
            "-9223372036854775809",
            "\"\\ud800\"",
            "\"" + "\\ud83d\\ude00".repeat(300) + "\\udc00\"");

    private static final List<String> BAD_BYTES = List.of("\0", "\u00ff", "\u00c1\u00a1", "\u00ed\u00a0\u0080");
    private static final Map<String, String> ODD_HEADERS =
            Map.of("Accept", "text/html", "Cookie", "a=b;".repeat(300), "Content-Type", "/");

    private final Site site = Site.shared();
    private final TestSale sale = site.sale(1);
    private final Map<String, String> ids = Map.of("sale", sale.id(), "orderId", sale.win("owner"));

    /** A good value for each required field. */
    private final ObjectNode examples = site.saleFields(1)
            .put("until", Instant.now().plusSeconds(3600).toString())
            .put("delta", 1)
            .put("value", "a beacon's value")
            .put("paymentId", "a payment of this test")
            .put("amount", 1)
            .put("name", "mutations")
            .put("role", "shop")
            .put("courierId", "a courier")
            .put("restock", false);

    @TestFactory
    Stream<DynamicTest> everyCallRefusesWhatIsSpoiltAndLogsNeitherTraceNorSecret() {
        return ApiDescription.operations()
                .map(call -> dynamicTest(call.method() + " " + call.path(), () -> {
                    int logged = log("backend-1").length();
                    int edgeLogged = log("edge").length();
                    spoilAddress(call);
                    spoilQuery(call);
                    spoilBody(call);
                    spoilHeaders(call);
                    assertThat(log("backend-1").substring(logged) + log("edge").substring(edgeLogged))
                            .doesNotContain("\tat ", "stack traceback", "eyJ", site.keys.adminKey())
                            .doesNotContain(site.stack.settings().require("edge-secret"));
                    assertThat(sale.counts()).isEqualTo("1 0 1 0");
                }));
    }

    private void spoilAddress(Operation call) {
        String body = goodBody(call).toString();
        PLACEHOLDER.matcher(call.path()).results().forEach(name -> {
            for (String text : Stream.concat(BAD_TEXTS.stream(), Stream.of(name.group() + ";x"))
                    .toList()) {
                Reply reply = send(call, call.method(), call.path().replace(name.group(), text), body);
                // Any slug names a collection, if only an empty one.
                if (name.group(1).equals("collection") && text.matches("\\d+")) {
                    reply.expect(200);
                } else if (name.group(1).equals("buyer") && ODD_BUYERS.contains(text)) {
                    reply.expect(200);
                    site.admin("DELETE", "/admin/blocked/" + text, null).expect(200);
                } else {
                    refused(reply);
                }
            }
        });
        Stream.of("GET", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "TRACE")
                .filter(method -> ApiDescription.operations()
                        .noneMatch(other -> other.path().equals(call.path())
                                && other.method().equals(method)))
                .forEach(method -> refused(send(call, method, call.path(), "")).expect(405));
    }

    private void spoilQuery(Operation call) {
        call.parameters("query").forEach(parameter -> {
            for (String text : BAD_TEXTS) {
                String query = "?" + parameter.path("name").asString() + "=" + text;
                Reply reply = send(call, call.method(), call.path() + query, "");
                if (reply.status() != 200
                        || !parameter.at("/schema/type").asString("").equals("string")) {
                    refused(reply);
                }
            }
        });
    }

    private void spoilBody(Operation call) {
        call.fields().forEach(field -> {
            for (String value : BAD_VALUES) {
                String body = goodBody(call).put(field, "?").toString().replace("\"?\"", value);
                assertThat(invalid(call, body)).startsWith(field);
            }
        });
        call.requiredFields()
                .forEach(field -> assertThat(
                                invalid(call, goodBody(call).without(field).toString()))
                        .isEqualTo(field + ": is required"));
        if (call.fields().findAny().isPresent()) {
            var random = new Random(call.path().hashCode());
            String good = goodBody(call).toString();
            // An empty body is not spoilt where it may be left out.
            int shortest = call.description().at("/requestBody/required").asBoolean(false) ? 0 : 1;
            for (int i = 0; i < 20; i++) {
                int at = random.nextInt(good.length());
                String rest = BAD_BYTES.get(i % BAD_BYTES.size()) + good.substring(at);
                assertThat(invalid(call, good.substring(0, Math.max(at, shortest))))
                        .startsWith("body:");
                assertThat(invalid(call, good.substring(0, at) + rest)).startsWith("body:");
            }
            assertThat(invalid(call, "{\"%1$s\":1,\"%1$s\":1}".formatted("a".repeat(1500))))
                    .startsWith("body:");
            assertThat(invalid(call, "[".repeat(3000))).startsWith("body:");
            refused(send(call, call.method(), call.path(), " ".repeat(300_000))).expect(413);
        }
    }

    /** Only for calls that change nothing and come to an end. */
    private void spoilHeaders(Operation call) {
        if (call.method().equals("GET") && !call.isStream()) {
            int plain = send(call, "GET", call.path(), "").status();
            ODD_HEADERS.forEach((name, value) ->
                    send(call, "GET", call.path(), "", name, value).expect(plain));
        }
    }

    private ObjectNode goodBody(Operation call) {
        ObjectNode body = Json.MAPPER.createObjectNode();
        call.requiredFields().forEach(field -> body.set(field, examples.required(field)));
        return body;
    }

    private String invalid(Operation call, String body) {
        return refused(send(call, call.method(), call.path(), body)).expect(400).get("detail");
    }

    private static Reply refused(Reply reply) {
        assertThat(reply.status()).as(reply.text()).isBetween(400, 499);
        assertThat(reply.header("Content-Type")).startsWith("application/problem+json");
        assertThat(reply.get("code")).isNotEmpty();
        assertThat(reply.get("detail")).hasSizeBetween(10, 500);
        return reply;
    }

    private Reply send(Operation call, String method, String target, String body, String... headers) {
        boolean operator = call.path().startsWith("/admin/");
        String url = (operator ? site.keys.adminUrl() : site.keys.publicUrl())
                + PLACEHOLDER.matcher(target).replaceAll(name -> ids.getOrDefault(name.group(1), "1"));
        // A new caller each time stays under the rate limit.
        String caller = UUID.randomUUID().toString();
        JsonNode courier = call.description().at("/security/0/courierToken");
        String bearer =
                operator ? site.keys.adminKey() : courier.isArray() ? site.courierToken(caller) : site.token(caller);
        String[] all = Stream.concat(Stream.of("Idempotency-Key", caller), Stream.of(headers))
                .toArray(String[]::new);
        return Site.decided(() -> Site.send(method, url, bearer, BodyPublishers.ofString(body, ISO_8859_1), all));
    }

    private String log(String server) throws IOException {
        return Files.readString(site.stack.daemon(server).folder().resolve("output.log"), ISO_8859_1);
    }
}
