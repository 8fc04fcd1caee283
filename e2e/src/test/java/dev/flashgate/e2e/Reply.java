package dev.flashgate.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.base.Json;
import java.net.http.HttpHeaders;
import tools.jackson.databind.JsonNode;

/** An HTTP answer. */
record Reply(int status, HttpHeaders headers, String text) {
    JsonNode json() {
        return Json.MAPPER.readTree(text);
    }

    String get(String field) {
        return json().path(field).asString("");
    }

    String header(String name) {
        return headers.firstValue(name).orElse("");
    }

    /** Such as "409 paused" or "201". */
    String verdict() {
        return (status + " " + get("code")).strip();
    }

    boolean asksToRetry() {
        return status == 202 || status == 429 || status == 503;
    }

    Reply expect(int wanted) {
        assertThat(status).as(text).isEqualTo(wanted);
        return this;
    }
}
