package dev.flashgate.identity;

import com.nimbusds.jose.jwk.JWK;
import com.nimbusds.jose.jwk.JWKSelector;
import com.nimbusds.jose.jwk.JWKSet;
import dev.flashgate.web.Problem;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.text.ParseException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;

/**
 * The provider's public keys. They are fetched in the background, where Nimbus's own cache would make a whole batch wait
 * for a slow provider.
 */
final class ProviderKeys {
    private static final Logger LOG = LoggerFactory.getLogger(ProviderKeys.class);

    static final Duration RENEWAL = Duration.ofMinutes(5);
    /** After this, a key may have been withdrawn unseen. */
    private static final Duration TRUSTED = Duration.ofDays(1);

    private static final Duration WAIT_FOR_NEW_KEY = Duration.ofMillis(300);
    private static final Duration FETCH_TIME = Duration.ofSeconds(10);
    private static final int MAX_BYTES = 256 * 1024;

    private record Fetched(JWKSet keys, Instant at) {}

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final HttpRequest request;
    private final Duration betweenFetches;
    private final InstantSource clock;
    private volatile Fetched known = new Fetched(new JWKSet(), Instant.EPOCH);
    private CompletableFuture<Boolean> lastFetch = CompletableFuture.completedFuture(false);
    private Instant lastAsked = Instant.EPOCH;

    ProviderKeys(String url, Duration betweenFetches, InstantSource clock) {
        request = HttpRequest.newBuilder(URI.create(url)).build();
        this.betweenFetches = betweenFetches;
        this.clock = clock;
    }

    /** None means that the provider has no such key. If that cannot be told now, it throws a 503. */
    List<JWK> matching(JWKSelector selector) {
        List<JWK> found = select(selector);
        if (!found.isEmpty()) {
            return found;
        } else if (!fetchOrJoin().join()) {
            throw new Problem(
                    503, "busy", "The identity provider's keys cannot be fetched. Send the same request again.");
        }
        return select(selector);
    }

    void renewIfOld() {
        if (known.at.plus(RENEWAL).isBefore(clock.instant())) {
            var _ = fetchOrJoin();
        }
    }

    private List<JWK> select(JWKSelector selector) {
        Fetched copy = known;
        return copy.at.plus(TRUSTED).isAfter(clock.instant()) ? selector.select(copy.keys) : List.of();
    }

    /** Says whether the latest fetch has succeeded. Only the caller who starts one waits for it, and not for long. */
    private synchronized CompletableFuture<Boolean> fetchOrJoin() {
        if (!lastFetch.isDone() || lastAsked.plus(betweenFetches).isAfter(clock.instant())) {
            return CompletableFuture.completedFuture(lastFetch.getNow(false));
        }
        lastAsked = clock.instant();
        var exchange = http.sendAsync(
                request, HttpResponse.BodyHandlers.limiting(HttpResponse.BodyHandlers.ofString(), MAX_BYTES));
        lastFetch = exchange.thenApply(this::keep)
                .orTimeout(FETCH_TIME.toMillis(), TimeUnit.MILLISECONDS)
                .exceptionally(fault -> {
                    exchange.cancel(true);
                    LOG.warn(
                            "Could not fetch {}: {}",
                            request.uri(),
                            NestedExceptionUtils.getMostSpecificCause(fault).toString());
                    return false;
                });
        return lastFetch.copy().completeOnTimeout(false, WAIT_FOR_NEW_KEY.toMillis(), TimeUnit.MILLISECONDS);
    }

    private boolean keep(HttpResponse<String> response) {
        try {
            known = new Fetched(JWKSet.parse(response.body()), clock.instant());
            return true;
        } catch (ParseException e) {
            throw new IllegalStateException("HTTP " + response.statusCode() + ", with no key set");
        }
    }
}
