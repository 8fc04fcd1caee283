package dev.flashgate.identity;

import static java.util.Objects.requireNonNullElse;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JOSEObjectType;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSSigner;
import com.nimbusds.jose.KeyLengthException;
import com.nimbusds.jose.crypto.MACSigner;
import com.nimbusds.jose.proc.BadJOSEException;
import com.nimbusds.jose.proc.DefaultJOSEObjectTypeVerifier;
import com.nimbusds.jose.proc.JWSVerificationKeySelector;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import com.nimbusds.jwt.proc.DefaultJWTClaimsVerifier;
import com.nimbusds.jwt.proc.DefaultJWTProcessor;
import dev.flashgate.web.BuyerId;
import dev.flashgate.web.Problem;
import java.text.ParseException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks one of the provider's tokens, and signs ours for the same buyer. */
final class Exchange {

    record Session(String token, Instant expiresAt) {}

    private final DefaultJWTProcessor<SecurityContext> checker = new DefaultJWTProcessor<>();
    private final IdentitySettings settings;
    private final JWSSigner signer;

    Exchange(IdentitySettings settings, ProviderKeys keys, String tokenSecret) throws KeyLengthException {
        this.settings = settings;
        signer = new MACSigner(tokenSecret);
        // ID tokens and access tokens, but not those that tell of a logout.
        checker.setJWSTypeVerifier(new DefaultJOSEObjectTypeVerifier<>(
                JOSEObjectType.JWT, new JOSEObjectType("at+jwt"), new JOSEObjectType("application/at+jwt"), null));
        checker.setJWSKeySelector(new JWSVerificationKeySelector<>(
                Set.of(JWSAlgorithm.RS256, JWSAlgorithm.ES256), (selector, _) -> keys.matching(selector)));
        checker.setJWTClaimsSetVerifier(new DefaultJWTClaimsVerifier<>(
                new HashSet<>(settings.audience()),
                new JWTClaimsSet.Builder().issuer(settings.issuer()).build(),
                Set.of("sub", "exp"),
                Set.of("events")));
    }

    Session of(String providersToken) {
        JWTClaimsSet theirs = checked(providersToken);
        Instant expiresAt = Instant.now().plus(settings.tokenLifetime()).truncatedTo(ChronoUnit.SECONDS);
        var ours = new JWTClaimsSet.Builder();
        settings.claims().forEach(name -> ours.claim(name, theirs.getClaim(name)));
        ours.subject(theirs.getSubject()).claim("exp", expiresAt.getEpochSecond());
        var token = new SignedJWT(new JWSHeader(JWSAlgorithm.HS256), ours.build());
        try {
            token.sign(signer);
        } catch (JOSEException e) {
            throw new IllegalStateException(e);
        }
        return new Session(token.serialize(), expiresAt);
    }

    private JWTClaimsSet checked(String token) {
        JWTClaimsSet claims;
        try {
            claims = checker.process(token, null);
        } catch (ParseException | BadJOSEException | JOSEException e) {
            throw refusal(e.getMessage());
        } catch (Problem keysAway) {
            throw keysAway;
        } catch (RuntimeException _) {
            // Nimbus trips over some JSON, such as a header of null, and that must not spoil the batch.
            throw refusal("it is not a well-formed JWT");
        }
        String buyer = requireNonNullElse(claims.getSubject(), "");
        if (claims.getExpirationTime() == null) {
            throw refusal("its exp is null");
        } else if (!BuyerId.isValid(buyer)) {
            throw refusal("its sub must be 1 to 128 bytes of text, and not 0");
        }
        return claims;
    }

    private static Problem refusal(@Nullable String cause) {
        return new Problem(401, "unauthorized", "The identity provider's token is refused: " + cause);
    }
}
