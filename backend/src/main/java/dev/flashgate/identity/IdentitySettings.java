package dev.flashgate.identity;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Set;
import java.util.regex.Pattern;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.boot.convert.DurationUnit;

/**
 * The shop's identity provider, if it has one.
 *
 * @param claims those that are copied from its tokens, besides {@code sub}
 */
@ConfigurationProperties("flashgate.identity")
record IdentitySettings(
        @DefaultValue("") String jwksUrl,
        @DefaultValue("") String issuer,
        @DefaultValue Set<String> audience,
        @DefaultValue Set<String> claims,

        @DefaultValue("2h") @DurationUnit(ChronoUnit.SECONDS)
        Duration tokenLifetime) {

    /** Whoever could change the keys on their way could sign in as anyone. */
    private static final Pattern SAFE_ADDRESS =
            Pattern.compile("https://[^\\s/]\\S*|http://(127\\.0\\.0\\.1|localhost|\\[::1])(:\\d+)?/\\S*");

    IdentitySettings {
        if (jwksUrl.isEmpty() != issuer.isEmpty() || jwksUrl.isEmpty() != audience.isEmpty()) {
            throw new IllegalArgumentException(
                    "set all of flashgate.identity.jwks-url, .issuer and .audience, or none");
        } else if (!jwksUrl.isEmpty() && !SAFE_ADDRESS.matcher(jwksUrl).matches()) {
            throw new IllegalArgumentException(
                    "flashgate.identity.jwks-url must be an https URL, unless it is on loopback");
        } else if (tokenLifetime.toMinutes() < 1 || tokenLifetime.toDays() > 30) {
            throw new IllegalArgumentException("flashgate.identity.token-lifetime must be from 1m to 30d");
        }
    }
}
