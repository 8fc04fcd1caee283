package dev.flashgate.identity;

import com.nimbusds.jose.KeyLengthException;
import dev.flashgate.platform.Chores;
import dev.flashgate.platform.Settings;
import dev.flashgate.web.EdgeReply;
import dev.flashgate.web.Problem;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

/** Takes an edge's batch of the provider's tokens, and words the answer to each. */
@RestController
class SessionBatches {
    /** So often at most, however many tokens name a key that the provider does not have. */
    private static final Duration BETWEEN_FETCHES = Duration.ofSeconds(2);

    /** One batch at a time, so that exchanges never take more than one core from claims. */
    private final ReentrantLock turn = new ReentrantLock(true);

    private final @Nullable Exchange exchange;

    SessionBatches(IdentitySettings settings, Settings secrets, Chores chores) throws KeyLengthException {
        if (settings.jwksUrl().isEmpty()) {
            exchange = null;
            return;
        } else if (secrets.tokenSecrets().isEmpty()) {
            throw new IllegalArgumentException("with flashgate.identity, a backend needs flashgate.token-secrets too");
        }
        var keys = new ProviderKeys(settings.jwksUrl(), BETWEEN_FETCHES, InstantSource.system());
        exchange = new Exchange(settings, keys, secrets.tokenSecrets().getFirst());
        chores.addEvery(Duration.ofSeconds(30), "fetch the identity provider's keys", keys::renewIfOld);
    }

    @PostMapping("/internal/sessions")
    void exchangeAll(@RequestBody List<String> tokens, HttpServletResponse response)
            throws IOException, InterruptedException {
        // The edge gives up soon after, and the waiting threads must not pile up.
        if (!turn.tryLock(2, TimeUnit.SECONDS)) {
            var busy = EdgeReply.Item.of(
                    new Problem(503, "busy", "Too many are signing in. Send the same request again."));
            EdgeReply.send(response, Collections.nCopies(tokens.size(), busy));
            return;
        }
        try {
            EdgeReply.send(
                    response,
                    tokens.stream()
                            .map(token -> EdgeReply.Item.of(() -> exchange(token)))
                            .toList());
        } finally {
            turn.unlock();
        }
    }

    private Exchange.Session exchange(String token) {
        if (exchange == null) {
            throw new Problem(503, "busy", "This backend has no flashgate.identity settings.");
        }
        return exchange.of(token);
    }
}
