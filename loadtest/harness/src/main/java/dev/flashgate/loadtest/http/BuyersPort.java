package dev.flashgate.loadtest.http;

import dev.flashgate.base.Json;
import dev.flashgate.client.Tokens;
import dev.flashgate.stack.StackFile;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import tools.jackson.databind.JsonNode;

/** Sends single requests in a person's name. */
public final class BuyersPort implements AutoCloseable {
    /** Its status is 0 when there was no answer. */
    public record Reply(int status, JsonNode body) {
        public boolean succeeded() {
            return status == 200 || status == 201;
        }

        public boolean isUndecided() {
            return status == 0 || status == 202 || status == 429 || status == 503;
        }

        public String text(String field) {
            return body.path(field).asString("");
        }
    }

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final String url;
    private final Tokens tokens;
    private final boolean couriers;

    public BuyersPort(StackFile stack, boolean couriers) {
        url = stack.publicUrl();
        tokens = new Tokens(stack.tokenSecret());
        this.couriers = couriers;
    }

    public Reply send(String method, String path, String person) {
        var request = HttpRequest.newBuilder(URI.create(url + path))
                .timeout(Duration.ofSeconds(20))
                .header("Authorization", "Bearer " + tokens.sign(person, Duration.ofHours(1), couriers))
                .method(method, HttpRequest.BodyPublishers.noBody());
        try {
            var response = http.send(request.build(), HttpResponse.BodyHandlers.ofString());
            return new Reply(response.statusCode(), Json.MAPPER.readTree(response.body()));
        } catch (IOException | InterruptedException e) {
            return new Reply(0, Json.MAPPER.missingNode());
        }
    }

    @Override
    public void close() {
        http.close();
    }
}
