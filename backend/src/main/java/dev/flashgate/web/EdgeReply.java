package dev.flashgate.web;

import dev.flashgate.platform.Json;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.function.Supplier;

/** The answer to an edge's batch call. It states its length, because the edge's client does not read chunks. */
public final class EdgeReply {
    /** One caller's answer, which the edge passes on as it is. */
    public record Item(int status, String body) {
        /** Not an answer: the edge sends the call again with others of this sale alone, and says that they may wait. */
        public static Item locked(String saleId) {
            return new Item(423, saleId);
        }

        public static Item of(Problem problem) {
            return new Item(problem.status(), problem.json());
        }

        public static Item of(Supplier<Object> answer) {
            try {
                return new Item(200, Json.write(answer.get()));
            } catch (Problem problem) {
                return of(problem);
            }
        }
    }

    private EdgeReply() {}

    public static void send(HttpServletResponse response, Object body) throws IOException {
        byte[] json = Json.MAPPER.writeValueAsBytes(body);
        response.setContentLength(json.length);
        response.getOutputStream().write(json);
    }
}
