package dev.flashgate.web;

import dev.flashgate.platform.Json;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;

/** The answer to an edge's batch call. It states its length, because the edge's client does not read chunks. */
public final class EdgeReply {
    private EdgeReply() {}

    public static void send(HttpServletResponse response, Object body) throws IOException {
        byte[] json = Json.MAPPER.writeValueAsBytes(body);
        response.setContentLength(json.length);
        response.getOutputStream().write(json);
    }
}
