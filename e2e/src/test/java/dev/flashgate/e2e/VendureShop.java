package dev.flashgate.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.flashgate.base.Json;
import dev.flashgate.base.Project;
import dev.flashgate.stack.Layout;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.awaitility.Awaitility;
import org.awaitility.core.ThrowingRunnable;
import tools.jackson.databind.JsonNode;

/** The demo server of {@code examples/vendure}. It reaches Flashgate through a link that a test can cut. */
final class VendureShop implements AutoCloseable {
    private static final Pattern OPEN = Pattern.compile("The shop is open at (\\S+)\\n");

    /** What the link to Flashgate loses. Webhooks take another way, and always arrive. */
    enum Loss {
        NOTHING,
        CALLS,
        ANSWERS
    }

    /** One browser's calls to one of Vendure's GraphQL APIs. */
    @SuppressWarnings("AnnotateFormatMethod") // not worth a dependency on Error Prone's annotations
    static final class Session {
        private final String url;
        private String token;

        private Session(String url) {
            this.url = url;
        }

        /** The result of the one field that the request asks for. A refusal fails the test. */
        JsonNode call(String request, Object... arguments) {
            JsonNode answer = send(request.formatted(arguments));
            assertThat(answer.toString()).doesNotContain("\"errors\"", "\"errorCode\"");
            return answer.path("data").valueStream().findFirst().orElseThrow();
        }

        /** The whole answer, for a request that may be refused. */
        String attempt(String request, Object... arguments) {
            return send(request.formatted(arguments)).toString();
        }

        private JsonNode send(String request) {
            String body = Json.MAPPER.writeValueAsString(Map.of("query", request));
            Reply reply = Site.send("POST", url, token, body, "Content-Type", "application/json");
            reply.headers().firstValue("vendure-auth-token").ifPresent(issued -> token = issued);
            return reply.json();
        }
    }

    final AtomicInteger callsDropped = new AtomicInteger();

    private final String password = UUID.randomUUID().toString();
    private final HttpServer link = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 16);
    private final Process server;
    private final String url;
    private volatile Loss loss = Loss.NOTHING;

    VendureShop(Site site) throws IOException {
        Path script = Project.file("examples/vendure/dist/demo/server.js");
        assertThat(script).as("./flashgate test builds it").exists();
        link.createContext("/", exchange -> relay(site, exchange));
        link.start();
        String key = site.admin("POST", "/admin/keys", Map.of("name", "vendure", "role", "shop"))
                .expect(201)
                .get("key");
        Path log = Project.file("e2e/target/vendure.log");
        var command = new ProcessBuilder("node", script.toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        command.environment()
                .putAll(Map.of(
                        "PORT",
                        "0",
                        "SUPERADMIN_PASSWORD",
                        password,
                        "FLASHGATE_ADMIN_URL",
                        Layout.url(link.getAddress().getPort()),
                        "FLASHGATE_KEY",
                        key,
                        "FLASHGATE_TOKEN_SECRET",
                        site.keys.tokenSecret(),
                        "FLASHGATE_WEBHOOK_SECRET",
                        site.keys.webhookSecret()));
        server = command.start();
        Runtime.getRuntime().addShutdownHook(new Thread(server::destroyForcibly));
        // It loads thousands of modules and seeds a database, which takes a busy machine minutes.
        Awaitility.await("see " + log)
                .atMost(Site.PATIENCE.multipliedBy(5))
                .until(() ->
                        !server.isAlive() || OPEN.matcher(Files.readString(log)).find());
        Matcher open = OPEN.matcher(Files.readString(log));
        assertThat(open.find()).as(Files.readString(log)).isTrue();
        url = open.group(1);
    }

    String webhookUrl() {
        return url + "/flashgate/webhook";
    }

    Session guest() {
        return new Session(url + "/shop-api");
    }

    Session staff() {
        var staff = new Session(url + "/admin-api");
        staff.call(
                "mutation { login(username: \"superadmin\", password: \"%s\") { ... on ErrorResult { errorCode } } }",
                password);
        return staff;
    }

    void losing(Loss what, ThrowingRunnable steps) throws Throwable {
        callsDropped.set(0);
        loss = what;
        try {
            steps.run();
        } finally {
            loss = Loss.NOTHING;
        }
    }

    @Override
    public void close() {
        server.destroyForcibly();
        link.stop(0);
    }

    private void relay(Site site, HttpExchange exchange) throws IOException {
        try (exchange) {
            if (loss == Loss.CALLS) {
                callsDropped.incrementAndGet();
                return;
            }
            Reply reply = Site.send(
                    exchange.getRequestMethod(),
                    site.keys.adminUrl() + exchange.getRequestURI(),
                    null,
                    new String(exchange.getRequestBody().readAllBytes(), UTF_8),
                    "Authorization",
                    exchange.getRequestHeaders().getFirst("Authorization"));
            if (loss == Loss.ANSWERS) {
                return;
            }
            exchange.getResponseHeaders().set("Content-Type", reply.header("Content-Type"));
            exchange.sendResponseHeaders(reply.status(), 0);
            exchange.getResponseBody().write(reply.text().getBytes(UTF_8));
        }
    }
}
