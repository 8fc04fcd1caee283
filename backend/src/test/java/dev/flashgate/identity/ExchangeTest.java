package dev.flashgate.identity;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.nimbusds.jose.JOSEObjectType;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.factories.DefaultJWSSignerFactory;
import com.nimbusds.jose.jwk.Curve;
import com.nimbusds.jose.jwk.JWK;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.OctetSequenceKey;
import com.nimbusds.jose.jwk.gen.ECKeyGenerator;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.PlainJWT;
import com.nimbusds.jwt.SignedJWT;
import com.sun.net.httpserver.HttpServer;
import dev.flashgate.web.Problem;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ExchangeTest {
    private static final String ISSUER = "https://login.example";

    private final JWK rsa =
            new RSAKeyGenerator(2048).keyID("rsa").algorithm(JWSAlgorithm.RS256).generate();
    private final JWK curve = new ECKeyGenerator(Curve.P_256)
            .keyID("curve")
            .algorithm(JWSAlgorithm.ES256)
            .generate();
    private final HttpServer provider =
            HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private final AtomicInteger fetches = new AtomicInteger();
    private final ProviderKeys keys;
    private final Exchange exchange;
    private volatile JWK published = rsa;
    private volatile CompletableFuture<String> answering = CompletableFuture.completedFuture("");
    private volatile Instant now = Instant.now();

    ExchangeTest() throws Exception {
        provider.createContext("/", call -> {
            try (call) {
                fetches.incrementAndGet();
                answering.join();
                call.sendResponseHeaders(200, 0);
                call.getResponseBody().write(new JWKSet(published).toString().getBytes(UTF_8));
            }
        });
        provider.start();
        String url = "http://127.0.0.1:" + provider.getAddress().getPort() + "/";
        keys = new ProviderKeys(url, Duration.ofSeconds(2), () -> now);
        exchange = new Exchange(
                new IdentitySettings(url, ISSUER, Set.of("shop"), Set.of("tier", "absent"), Duration.ofHours(2)),
                keys,
                "s".repeat(32));
        awaitStatus(token(rsa, "JWT", claims()), 200);
    }

    @AfterEach
    void stop() {
        answering.complete("");
        provider.stop(0);
    }

    @Test
    void onlyTheBuyerAndTheNamedClaimsAreCopied() throws Exception {
        String ours = exchange.of(
                        token(rsa, "at+jwt", claims().claim("tier", "gold").claim("role", "courier")))
                .token();

        assertThat(SignedJWT.parse(ours).getPayload().toJSONObject())
                .containsOnlyKeys("sub", "exp", "tier")
                .containsEntry("sub", "ann")
                .containsEntry("tier", "gold");
    }

    @Test
    void aTokenThatIsNotForUsIsRefused() throws Exception {
        JWK impostor = new RSAKeyGenerator(2048)
                .keyID("rsa")
                .algorithm(JWSAlgorithm.RS256)
                .generate();
        JWK publicAsSecret = new OctetSequenceKey.Builder(
                        rsa.toRSAKey().toPublicKey().getEncoded())
                .keyID("rsa")
                .algorithm(JWSAlgorithm.HS256)
                .build();

        assertThat(List.of(
                        token(impostor, "JWT", claims()),
                        token(publicAsSecret, "JWT", claims()),
                        new PlainJWT(claims().build()).serialize(),
                        token(rsa, "logout+jwt", claims()),
                        token(rsa, "JWT", claims().claim("events", Map.of())),
                        token(rsa, "JWT", claims().issuer(ISSUER + "/")),
                        token(rsa, "JWT", claims().audience("another")),
                        token(rsa, "JWT", claims().claim("aud", null)),
                        token(rsa, "JWT", claims().claim("exp", now.getEpochSecond() - 120)),
                        token(rsa, "JWT", claims().claim("exp", null)),
                        token(rsa, "JWT", claims().subject("0")),
                        token(rsa, "JWT", claims().subject("é".repeat(65))),
                        "bnVsbA.bnVsbA.AA",
                        "a.b.c"))
                .map(this::statusOf)
                .containsOnly(401);
    }

    @Test
    void aNewKeyIsFetchedAndAWithdrawnOneStops() throws Exception {
        String signedWithNew = token(curve, "JWT", claims());
        assertThat(IntStream.range(0, 50).map(_ -> statusOf(signedWithNew))).containsOnly(401);
        assertThat(fetches).hasValue(1);

        published = curve;
        now = now.plusSeconds(3);

        awaitStatus(signedWithNew, 200);
        assertThat(statusOf(token(rsa, "JWT", claims()))).isEqualTo(401);
    }

    @Test
    void aProviderThatHangsStopsOnlyTokensOfUnknownKeys() throws Exception {
        answering = new CompletableFuture<>();
        now = now.plus(ProviderKeys.RENEWAL).plusSeconds(1);
        keys.renewIfOld();
        await().until(() -> fetches.get() == 2);

        assertThat(statusOf(token(rsa, "JWT", claims()))).isEqualTo(200);
        assertThat(statusOf(token(curve, "JWT", claims()))).isEqualTo(503);
        now = now.plus(Duration.ofDays(1));
        assertThat(statusOf(token(rsa, "JWT", claims()))).isEqualTo(503);
    }

    private void awaitStatus(String token, int status) {
        await().atMost(Duration.ofMinutes(1)).until(() -> statusOf(token) == status);
    }

    private int statusOf(String token) {
        try {
            exchange.of(token);
            return 200;
        } catch (Problem refusal) {
            return refusal.status();
        }
    }

    private JWTClaimsSet.Builder claims() {
        return new JWTClaimsSet.Builder()
                .issuer(ISSUER)
                .audience("shop")
                .subject("ann")
                .claim("exp", now.getEpochSecond() + 600);
    }

    private static String token(JWK key, String type, JWTClaimsSet.Builder claims) throws Exception {
        var algorithm = JWSAlgorithm.parse(key.getAlgorithm().getName());
        var token = new SignedJWT(
                new JWSHeader.Builder(algorithm)
                        .keyID(key.getKeyID())
                        .type(new JOSEObjectType(type))
                        .build(),
                claims.build());
        token.sign(new DefaultJWSSignerFactory().createJWSSigner(key, algorithm));
        return token.serialize();
    }
}
