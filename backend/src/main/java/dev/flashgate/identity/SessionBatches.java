package dev.flashgate.identity;

import com.nimbusds.jose.KeyLengthException;
import dev.flashgate.platform.Chores;
import dev.flashgate.platform.Settings;
import dev.flashgate.web.EdgeReply;
import dev.flashgate.web.Problem;
import dev.flashgate.web.Relay;
import jakarta.servlet.http.HttpServlet;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.web.servlet.ServletRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/** Takes an edge's batch of the provider's tokens, and words the answer to each. */
@Component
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

    @Bean
    ServletRegistrationBean<HttpServlet> sessionsEndpoint() {
        return Relay.at("sessions", String[].class, token -> token, this::exchangeAll);
    }

    private List<EdgeReply.Item> exchangeAll(List<String> tokens) {
        if (!takeTurn()) {
            throw new Problem(503, "busy", "Too many are signing in. Send the same request again.");
        }
        try {
            return tokens.stream()
                    .map(token -> EdgeReply.Item.of(() -> exchange(token)))
                    .toList();
        } finally {
            turn.unlock();
        }
    }

    /** The edge gives up soon after, and the waiting threads must not pile up. */
    private boolean takeTurn() {
        try {
            return turn.tryLock(2, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    private Exchange.Session exchange(String token) {
        if (exchange == null) {
            throw new Problem(503, "busy", "This backend has no flashgate.identity settings.");
        }
        return exchange.of(token);
    }
}
