package dev.flashgate.loadtest.gatling;

import static io.gatling.javaapi.core.CoreDsl.exec;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.flashgate.base.Json;
import io.gatling.javaapi.core.ChainBuilder;
import io.gatling.javaapi.core.CoreDsl;
import io.gatling.javaapi.core.Session;
import io.gatling.javaapi.http.HttpDsl;
import io.gatling.javaapi.http.HttpRequestActionBuilder;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** The last answer that a virtual user got. Its status is 0 if there was none, or none that the call allows. */
record Answer(int status, JsonNode body, int retrySeconds) {
    private static final String KEY = "answer";

    static Answer of(Session session) {
        return requireNonNull(session.get(KEY));
    }

    /** Sends the request once. Any other status than these makes it a failed request. */
    static ChainBuilder to(HttpRequestActionBuilder request, List<Integer> statuses) {
        return exec(
                request.check(
                        CoreDsl.bodyString().saveAs("body"),
                        HttpDsl.header("Retry-After").optional().saveAs("retryAfter"),
                        HttpDsl.status().in(statuses).saveAs("status")),
                exec(session -> session.set(KEY, read(session)).removeAll("status", "body", "retryAfter")));
    }

    private static Answer read(Session session) {
        String body = requireNonNullElse(session.getString("body"), "");
        String retryAfter = requireNonNullElse(session.getString("retryAfter"), "");
        return new Answer(
                session.contains("status") ? session.getInt("status") : 0,
                // A proxy in front of the edge may answer without JSON.
                body.startsWith("{") ? Json.MAPPER.readTree(body) : Json.MAPPER.missingNode(),
                retryAfter.matches("\\d{1,4}") ? Integer.parseInt(retryAfter) : 1);
    }

    String text(String field) {
        return body.path(field).asString("");
    }

    boolean is(String code) {
        return text("code").equals(code);
    }

    boolean succeeded() {
        return status == 200 || status == 201;
    }
}
