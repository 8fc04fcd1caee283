package dev.flashgate.demoshop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.flashgate.base.Failure;
import dev.flashgate.base.Json;
import dev.flashgate.base.Project;
import dev.flashgate.client.Operator;
import dev.flashgate.client.Tokens;
import dev.flashgate.stack.StackFile;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Currency;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.JsonNode;

/** Signs anyone in under any name, so it only ever listens on loopback. */
public final class DemoShop {
    private static final int MAX_BODY_BYTES = 64 * 1024;

    private final StackFile flashgate;
    private final ShopKey key;
    private final Inbox inbox;
    private final Template page = Mustache.compiler().compile(Project.template("shop.html"));

    private DemoShop(StackFile flashgate) throws IOException {
        this.flashgate = flashgate;
        key = new ShopKey(flashgate, Path.of("key"));
        inbox = new Inbox(flashgate.webhookSecret());
    }

    public static void main(String[] args) throws IOException {
        StackFile flashgate = StackFile.require(Path.of(args[0]));
        var server = HttpServer.create(
                new InetSocketAddress(
                        InetAddress.getLoopbackAddress(), flashgate.layout().shopPort()),
                1024);
        server.createContext("/", new DemoShop(flashgate)::handle);
        server.setExecutor(Executors.newVirtualThreadPerTaskExecutor());
        server.start();
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            String body = new String(exchange.getRequestBody().readNBytes(MAX_BODY_BYTES), UTF_8);
            String query = requireNonNullElse(exchange.getRequestURI().getRawQuery(), "");
            try {
                switch (exchange.getRequestMethod() + " "
                        + exchange.getRequestURI().getPath()) {
                    case "GET /" ->
                        show(
                                exchange,
                                200,
                                "signIn",
                                Map.of("sale", field(query, "sale").orElse("demo")));
                    case "POST /sign-in" -> signIn(exchange, body);
                    case "GET /checkout" -> checkout(exchange, order(query));
                    case "POST /pay" -> pay(exchange, order(body));
                    case "POST /webhooks" ->
                        exchange.sendResponseHeaders(inbox.accept(exchange.getRequestHeaders(), body) ? 204 : 401, -1);
                    default -> show(exchange, 404, "message", "There is no such page.");
                }
            } catch (Failure | IllegalArgumentException e) {
                show(exchange, 400, "message", String.valueOf(e.getMessage()));
            }
        }
    }

    /** The token travels in the fragment, which browsers keep out of requests and logs. */
    private void signIn(HttpExchange exchange, String form) throws IOException {
        String name = field(form, "name").orElse("");
        if (name.isBlank()) {
            throw new Failure("Enter a name.");
        }
        boolean courier = field(form, "role").orElse("").equals("courier");
        String destination = courier
                ? flashgate.publicUrl() + "/couriers/"
                : salePage(field(form, "sale").orElse("demo"));
        redirect(
                exchange,
                destination + "#token="
                        + new Tokens(flashgate.tokenSecret()).sign(name, Duration.ofHours(12), courier));
    }

    /** Buyer and price come from Flashgate, never from the browser. A real shop also checks that this is its signed-in user. */
    private JsonNode order(String form) throws IOException {
        return key.client().get(Operator.path("orders", field(form, "orderId").orElse("0")));
    }

    private void checkout(HttpExchange exchange, JsonNode order) throws IOException {
        Map<String, Object> values = Json.MAPPER.convertValue(order, new TypeReference<HashMap<String, Object>>() {});
        int digits = Math.max(
                0, Currency.getInstance(order.path("currency").asString()).getDefaultFractionDigits());
        values.put(
                "amount",
                BigDecimal.valueOf(order.path("price").asLong(), digits).toPlainString());
        values.put("lines", values.getOrDefault("items", List.of()));
        show(exchange, 200, "order", values);
    }

    /** A real shop sends its payment provider's id and paidAt, and repeats the call until it is answered. */
    private void pay(HttpExchange exchange, JsonNode order) throws IOException {
        String orderId = order.path("orderId").asString();
        var payment = Map.of(
                "paymentId", "demo-" + orderId, "amount", order.path("price"), "currency", order.path("currency"));
        JsonNode answer = key.client().post(Operator.path("orders", orderId, "payments"), payment);
        if (answer.path("outcome").asString().equals("confirmed")) {
            redirect(exchange, salePage(order.path("saleId").asString()));
        } else {
            key.client().post(Operator.path("refunds-due", "demo-" + orderId, "settle"), null);
            show(
                    exchange,
                    200,
                    "message",
                    "The order could not take this payment ("
                            + answer.path("reason").asString() + "), so it has been paid back.");
        }
    }

    private String salePage(String sale) {
        return flashgate.publicUrl() + "/s/" + URLEncoder.encode(sale, UTF_8) + "/";
    }

    private void show(HttpExchange exchange, int status, String section, Object content) throws IOException {
        byte[] html = page.execute(
                        Map.of("publicUrl", flashgate.publicUrl(), "events", inbox.latest(), section, content))
                .getBytes(UTF_8);
        exchange.getResponseHeaders().set("Content-Type", "text/html; charset=utf-8");
        exchange.sendResponseHeaders(status, html.length);
        exchange.getResponseBody().write(html);
    }

    private static void redirect(HttpExchange exchange, String url) throws IOException {
        exchange.getResponseHeaders().set("Location", url);
        exchange.sendResponseHeaders(303, -1);
    }

    private static Optional<String> field(String form, String name) {
        return Stream.of(form.split("&"))
                .filter(pair -> pair.startsWith(name + "="))
                .map(pair -> URLDecoder.decode(pair.substring(name.length() + 1), UTF_8))
                .findFirst();
    }
}
