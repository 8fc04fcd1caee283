package dev.flashgate.cli.drill;

import dev.flashgate.cli.api.Tokens;
import dev.flashgate.cli.base.Json;
import dev.flashgate.cli.base.Waiting;
import dev.flashgate.cli.stack.StackFile;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Buyers who click as the page would, and remember all that they are told. Some click again after winning. */
final class Crowd implements AutoCloseable {
    private static final int CLICKERS = 16;
    private static final Duration STROLL = Duration.ofMillis(200);

    record Win(String buyer, String orderId) {}

    final Set<Win> wins = ConcurrentHashMap.newKeySet();
    /** Winners who asked again and were turned away. */
    final Set<String> disowned = ConcurrentHashMap.newKeySet();

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
    private final URI buyUrl;
    private final Tokens tokens;
    private volatile Duration pause = STROLL;
    private volatile boolean leaving;
    private volatile Instant lastWinAskedAt = Instant.EPOCH;

    Crowd(StackFile stack, String saleId, long seed) {
        buyUrl = URI.create(stack.publicUrl() + "/api/sales/" + saleId + "/orders");
        tokens = new Tokens(stack.tokenSecret());
        for (int clicker = 0; clicker < CLICKERS; clicker++) {
            var random = new Random(seed * CLICKERS + clicker);
            threads.execute(() -> shop(random));
        }
    }

    boolean hasWonSince(Instant time) {
        return lastWinAskedAt.isAfter(time);
    }

    /** Clicks as fast as it is answered from now on. */
    void stampede() {
        pause = Duration.ZERO;
    }

    @Override
    public void close() {
        leaving = true;
        threads.close();
        http.close();
    }

    private void shop(Random random) {
        var winners = new ArrayList<String>();
        while (!leaving) {
            boolean again = !winners.isEmpty() && random.nextInt(4) == 0;
            String buyer = again
                    ? winners.get(random.nextInt(winners.size()))
                    : new UUID(random.nextLong(), random.nextLong()).toString();
            int status = click(buyer);
            // Half of the undecided give up, so that only the backends can finish their claims.
            while (isUndecided(status) && !leaving && random.nextBoolean()) {
                Waiting.pause(STROLL);
                status = click(buyer);
            }
            if (status == 200 || status == 201) {
                winners.add(buyer);
            } else if (again && !isUndecided(status)) {
                disowned.add(buyer);
            }
            Waiting.pause(pause);
        }
    }

    /** Returns the status, or 0 when there was no answer. */
    private int click(String buyer) {
        Instant askedAt = Instant.now();
        var request = HttpRequest.newBuilder(buyUrl)
                .timeout(Duration.ofSeconds(20))
                .header("Authorization", "Bearer " + tokens.sign(buyer, Duration.ofHours(1)))
                .POST(HttpRequest.BodyPublishers.noBody());
        try {
            var response = http.send(request.build(), HttpResponse.BodyHandlers.ofString());
            if (response.statusCode() == 200 || response.statusCode() == 201) {
                wins.add(new Win(
                        buyer,
                        Json.MAPPER.readTree(response.body()).path("orderId").asString()));
            }
            if (response.statusCode() == 201) {
                lastWinAskedAt = askedAt;
            }
            return response.statusCode();
        } catch (IOException | InterruptedException e) {
            return 0;
        }
    }

    private static boolean isUndecided(int status) {
        return status == 0 || status == 202 || status == 429 || status == 503;
    }
}
