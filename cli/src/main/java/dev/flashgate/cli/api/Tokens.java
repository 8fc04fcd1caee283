package dev.flashgate.cli.api;

import com.auth0.jwt.JWT;
import com.auth0.jwt.algorithms.Algorithm;
import java.time.Duration;
import java.time.Instant;

/** Signs buyers' tokens, as a shop does. */
public final class Tokens {
    private final Algorithm algorithm;

    public Tokens(String tokenSecret) {
        algorithm = Algorithm.HMAC256(tokenSecret);
    }

    public String sign(String buyer, Duration lifetime) {
        return JWT.create()
                .withSubject(buyer)
                .withExpiresAt(Instant.now().plus(lifetime))
                .sign(algorithm);
    }
}
