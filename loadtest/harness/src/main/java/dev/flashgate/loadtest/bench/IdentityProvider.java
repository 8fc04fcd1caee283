package dev.flashgate.loadtest.bench;

import com.auth0.jwt.JWT;
import com.auth0.jwt.algorithms.Algorithm;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpHandlers;
import com.sun.net.httpserver.HttpServer;
import dev.flashgate.base.Json;
import dev.flashgate.stack.Layout;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.NoSuchAlgorithmException;
import java.security.interfaces.RSAPrivateKey;
import java.security.interfaces.RSAPublicKey;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Map;

/** Stands in for a shop's provider: one RSA key of 2,048 bits, published on loopback. */
final class IdentityProvider implements AutoCloseable {
    private static final String NAME = "bench";

    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private final Algorithm algorithm;

    IdentityProvider() throws IOException, NoSuchAlgorithmException {
        var generator = KeyPairGenerator.getInstance("RSA");
        generator.initialize(2048);
        KeyPair pair = generator.generateKeyPair();
        var key = (RSAPublicKey) pair.getPublic();
        algorithm = Algorithm.RSA256(key, (RSAPrivateKey) pair.getPrivate());
        String modulus = Base64.getUrlEncoder()
                .withoutPadding()
                .encodeToString(key.getModulus().toByteArray());
        String keys =
                Json.pretty(Map.of("keys", List.of(Map.of("kty", "RSA", "kid", NAME, "e", "AQAB", "n", modulus))));
        server.createContext("/", HttpHandlers.of(200, new Headers(), keys));
        server.start();
    }

    String[] settingLines() {
        return new String[] {
            "flashgate.identity.jwks-url=" + Layout.url(server.getAddress().getPort()) + "/",
            "flashgate.identity.issuer=" + NAME,
            "flashgate.identity.audience=" + NAME
        };
    }

    String tokenFor(String buyer) {
        return JWT.create()
                .withKeyId(NAME)
                .withIssuer(NAME)
                .withAudience(NAME)
                .withSubject(buyer)
                .withExpiresAt(Instant.now().plus(Duration.ofDays(1)))
                .sign(algorithm);
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
