package dev.flashgate.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import dev.flashgate.base.Failure;
import dev.flashgate.base.Json;
import dev.flashgate.base.Waiting;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** A client for one deployment's operator port. */
public final class Operator {
    private static final Duration PATIENCE = Duration.ofMinutes(10);
    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(5))
            .build();

    /** The deployment answered with a problem. */
    public static final class Refusal extends Failure {
        private static final long serialVersionUID = 1L;

        private final int status;
        private final transient JsonNode problem;

        Refusal(int status, String message, JsonNode problem) {
            super(message);
            this.status = status;
            this.problem = problem;
        }

        /** A missing node if the answer was not one. */
        public JsonNode problem() {
            return problem;
        }

        public int status() {
            return status;
        }
    }

    private final String url;
    private final String key;

    public Operator(String url, String key) {
        this.url = url.replaceAll("/+$", "");
        this.key = key;
    }

    public String url() {
        return url;
    }

    public String key() {
        return key;
    }

    /** The deployment's time, which this machine's may not be. */
    public Instant now() {
        return Instant.parse(get(path("session")).path("serverTime").asString());
    }

    /** The path under /admin that these segments spell, each one encoded. */
    public static String path(String... segments) {
        return Stream.of(segments)
                .map(segment -> URLEncoder.encode(segment, UTF_8).replace("+", "%20"))
                .collect(joining("/", "/admin/", ""));
    }

    public JsonNode get(String path) {
        return send("GET", path, null, Map.of());
    }

    public JsonNode post(String path, @Nullable Object body) {
        return send("POST", path, body, Map.of());
    }

    public JsonNode send(String method, String path, @Nullable Object body, Map<String, String> headers) {
        String answer = sendForText(method, path, body, headers);
        try {
            return Json.MAPPER.readTree(answer);
        } catch (JacksonException e) {
            throw new Failure(url + " does not answer like Flashgate's operator port");
        }
    }

    /** Waits while the sale is being prepared, and tells its state on each look. */
    public JsonNode awaitPrepared(String saleId, Consumer<JsonNode> progress) {
        while (true) {
            JsonNode sale = get(path("sales", saleId));
            progress.accept(sale);
            if (!sale.path("status").asString().equals("preparing")) {
                return sale;
            }
            Waiting.pause(Duration.ofMillis(50));
        }
    }

    /** The edge's counters, by Prometheus series. */
    public Map<String, Long> edgeCounts() {
        return sendForText("GET", path("edge", "metrics"), null, Map.of())
                .lines()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.split(" ", 2))
                .collect(toMap(pair -> pair[0], pair -> (long) Double.parseDouble(pair[1])));
    }

    /** Fails unless the whole answer has arrived. */
    public void download(String path, Path file) {
        exchange(
                "GET",
                path,
                text(null),
                Map.of(),
                HttpResponse.BodySubscribers.mapping(HttpResponse.BodySubscribers.ofFile(file), _ -> ""));
    }

    public JsonNode upload(String path, Path file) throws IOException {
        return upload("PUT", path, file);
    }

    public JsonNode upload(String method, String path, Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new Failure("there is no file " + file);
        }
        return Json.MAPPER.readTree(exchange(
                method,
                path,
                HttpRequest.BodyPublishers.ofFile(file),
                Map.of(),
                HttpResponse.BodySubscribers.ofString(UTF_8)));
    }

    private static HttpRequest.BodyPublisher text(@Nullable Object body) {
        return HttpRequest.BodyPublishers.ofString(body == null ? "" : Json.MAPPER.writeValueAsString(body));
    }

    private String sendForText(String method, String path, @Nullable Object body, Map<String, String> headers) {
        return exchange(method, path, text(body), headers, HttpResponse.BodySubscribers.ofString(UTF_8));
    }

    private String exchange(
            String method,
            String path,
            HttpRequest.BodyPublisher body,
            Map<String, String> headers,
            HttpResponse.BodySubscriber<String> success) {
        HttpResponse<String> response;
        var answered = new AtomicBoolean();
        try {
            var request = HttpRequest.newBuilder(URI.create(url + path))
                    .timeout(PATIENCE)
                    .header("Authorization", "Bearer " + key)
                    .header("Content-Type", "application/json")
                    .method(method, body);
            headers.forEach(request::header);
            response = HTTP.send(request.build(), head -> {
                answered.set(true);
                return head.statusCode() / 100 == 2 ? success : HttpResponse.BodySubscribers.ofString(UTF_8);
            });
        } catch (IllegalArgumentException e) {
            throw new Failure("the operator URL must look like http://host:port, and keys must be plain ASCII");
        } catch (IOException | InterruptedException e) {
            throw new Failure((answered.get() ? "the answer broke off from " : "cannot reach ") + url + " ("
                    + e.getClass().getSimpleName() + ")");
        }
        if (response.statusCode() / 100 == 2) {
            return response.body();
        }
        if (!response.headers().firstValue("Content-Type").orElse("").startsWith("application/problem+json")) {
            throw new Refusal(
                    response.statusCode(), url + " answered HTTP " + response.statusCode(), Json.MAPPER.missingNode());
        }
        JsonNode problem = Json.MAPPER.readTree(response.body());
        throw new Refusal(
                response.statusCode(),
                problem.path("detail").asString() + " (" + problem.path("code").asString() + ")",
                problem);
    }
}
