package dev.flashgate.client;

import com.auth0.jwt.JWT;
import com.auth0.jwt.algorithms.Algorithm;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;

/** Signs buyers' tokens, as a shop does. */
public final class Tokens {
    private final Algorithm algorithm;

    public Tokens(String tokenSecret) {
        algorithm = Algorithm.HMAC256(tokenSecret);
    }

    public String sign(String buyer, Duration lifetime) {
        return sign(buyer, lifetime, false);
    }

    public String sign(String id, Duration lifetime, boolean courier) {
        return sign(id, lifetime, courier ? Map.of("role", "courier") : Map.<String, String>of());
    }

    public String sign(String id, Duration lifetime, Map<String, ?> claims) {
        return JWT.create()
                .withPayload(claims)
                .withSubject(id)
                .withExpiresAt(Instant.now().plus(lifetime))
                .sign(algorithm);
    }
}
