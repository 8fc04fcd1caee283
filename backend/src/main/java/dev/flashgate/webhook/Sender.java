package dev.flashgate.webhook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.EmptyWebhookSecretException;
import com.standardwebhooks.exceptions.WebhookSigningException;
import dev.flashgate.platform.Settings;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hc.client5.http.SystemDefaultDnsResolver;
import org.apache.hc.client5.http.classic.methods.HttpHead;
import org.apache.hc.client5.http.classic.methods.HttpPost;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.core5.http.ContentType;
import org.apache.hc.core5.http.io.entity.ByteArrayEntity;
import org.springframework.stereotype.Component;

/** Signs and posts webhooks. */
@Component
class Sender implements AutoCloseable {
    private static final String AGENT = "Flashgate";
    private static final int PARALLEL_REQUESTS = 16;
    private static final Duration START_WITHIN = Duration.ofSeconds(2);
    private static final Duration PROBE_WITHIN = Duration.ofSeconds(5);
    private static final Duration ANSWER_WITHIN = Duration.ofSeconds(15);

    /** @param error empty if the shop accepted the delivery */
    record Attempt(Delivery delivery, String error) {}

    /** Shops often sit on private addresses, but never on link-local ones, where clouds keep their credentials. */
    static final class NoLinkLocal extends SystemDefaultDnsResolver {
        @Override
        public InetAddress[] resolve(String host) throws UnknownHostException {
            InetAddress[] addresses = super.resolve(host);
            if (Stream.of(addresses).anyMatch(InetAddress::isLinkLocalAddress)) {
                throw new UnknownHostException(host + " is a link-local address");
            }
            return addresses;
        }
    }

    private final Webhook signer;
    private final CloseableHttpClient http;

    Sender(Settings settings) throws EmptyWebhookSecretException {
        signer = new Webhook(settings.webhookSecret());
        var connections = PoolingHttpClientConnectionManagerBuilder.create()
                .setDnsResolver(new NoLinkLocal())
                .setDefaultConnectionConfig(ConnectionConfig.custom()
                        .setConnectTimeout(5, TimeUnit.SECONDS)
                        .build())
                .setMaxConnPerRoute(PARALLEL_REQUESTS * Dispatcher.PARALLEL_SALES)
                .setMaxConnTotal(PARALLEL_REQUESTS * Dispatcher.PARALLEL_SALES)
                .build();
        // It follows no redirect, repeats nothing and keeps no cookie.
        http = HttpClients.createMinimal(connections);
    }

    /** Sends deliveries in order until time is up. The attempts made are always the first of the list. */
    List<Attempt> send(String url, List<Delivery> deliveries) {
        URI uri = URI.create(url);
        var errors = new String[deliveries.size()];
        var next = new AtomicInteger();
        long start = System.nanoTime();
        Callable<Boolean> worker = () -> {
            int i;
            while (System.nanoTime() - start < START_WITHIN.toNanos() && (i = next.getAndIncrement()) < errors.length) {
                errors[i] = post(uri, deliveries.get(i));
            }
            return true;
        };
        // The time limit interrupts, which closes a virtual thread's socket, however slowly the shop drips its answer.
        try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
            threads.invokeAll(
                    Collections.nCopies(Math.min(PARALLEL_REQUESTS, errors.length), worker),
                    START_WITHIN.plus(ANSWER_WITHIN).toMillis(),
                    TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return IntStream.range(0, Math.min(next.get(), errors.length))
                .mapToObj(i -> new Attempt(deliveries.get(i), requireNonNullElse(errors[i], "not sent")))
                .toList();
    }

    /** Asks with HEAD, which few webhook handlers know, so only a server's error counts, and 501 does not. */
    Optional<Obstacle> probe(String url) {
        var request = new HttpHead(url);
        request.addHeader("User-Agent", AGENT);
        CompletableFuture.delayedExecutor(PROBE_WITHIN.toSeconds(), TimeUnit.SECONDS)
                .execute(request::cancel);
        try {
            int status = http.execute(request, response -> response.getCode());
            return status >= 500 && status != 501
                    ? Optional.of(new Obstacle(true, "HTTP " + status))
                    : Optional.empty();
        } catch (IOException e) {
            return Optional.of(new Obstacle(false, request.isCancelled() ? "no answer in time" : inWords(e)));
        }
    }

    private String post(URI uri, Delivery delivery) {
        long now = Instant.now().getEpochSecond();
        try {
            var request = new HttpPost(uri);
            request.addHeader("User-Agent", AGENT);
            request.addHeader("webhook-id", delivery.id());
            request.addHeader("webhook-timestamp", now);
            request.addHeader("webhook-signature", signer.sign(delivery.id(), now, delivery.body()));
            request.setEntity(new ByteArrayEntity(delivery.body().getBytes(UTF_8), ContentType.APPLICATION_JSON));
            int status = http.execute(request, response -> response.getCode());
            return status / 100 == 2 ? "" : "HTTP " + status;
        } catch (IOException | WebhookSigningException | RuntimeException e) {
            return Thread.currentThread().isInterrupted() ? "no answer in time" : inWords(e);
        }
    }

    private static String inWords(Exception failure) {
        return requireNonNullElse(failure.getMessage(), failure.getClass().getSimpleName());
    }

    @Override
    public void close() throws IOException {
        http.close();
    }
}
