package dev.flashgate.claim;

import dev.flashgate.platform.Json;
import dev.flashgate.web.EdgeReply;
import dev.flashgate.web.Problem;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/** Takes an edge's batch of buyers, and answers with one outcome for each. */
@RestController
class ClaimController {
    private static final int MAX_BATCH = 1000;

    private final Claims claims;

    ClaimController(Claims claims) {
        this.claims = claims;
    }

    @PostMapping("/internal/sales/{saleId}/claims")
    void claim(@PathVariable String saleId, InputStream body, HttpServletResponse response) throws IOException {
        List<String> buyers = List.of(Json.MAPPER.readValue(body, String[].class));
        if (buyers.isEmpty() || buyers.size() > MAX_BATCH || buyers.contains("0")) {
            throw Problem.invalid("body", "must list 1 to " + MAX_BATCH + " buyers, none of them 0");
        }
        EdgeReply.send(response, claims.claim(saleId, buyers));
    }
}
