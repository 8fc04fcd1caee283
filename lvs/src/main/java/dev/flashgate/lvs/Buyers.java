package dev.flashgate.lvs;

import dev.flashgate.base.Json;
import dev.flashgate.client.Tokens;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;

/** Buyers who know only the VIP. Each click opens a connection, so the director picks an edge each time. */
final class Buyers {
    private static final Duration CONNECT_TIME = Duration.ofMillis(500);
    private static final Duration ANSWER_TIME = Duration.ofSeconds(5);

    private record Answer(int status, String orderId) {
        static final Answer NONE = new Answer(0, "");
    }

    private final URI buyUrl;
    private final Tokens tokens;
    private final Map<String, String> orderIds = new LinkedHashMap<>();
    private int arrived;

    Buyers(String saleId, Tokens tokens) {
        this.buyUrl =
                URI.create("http://" + Network.VIP + ":" + Servers.BUYERS_PORT + "/api/sales/" + saleId + "/orders");
        this.tokens = tokens;
    }

    /** A new buyer clicks once. */
    boolean nextWins() {
        arrived++;
        String buyer = "buyer-" + arrived;
        Answer answer = click(buyer);
        if (answer.status() == 201) {
            orderIds.put(buyer, answer.orderId());
        }
        return answer.status() == 201;
    }

    int winners() {
        return orderIds.size();
    }

    /** Every winner clicks again. Counts those who get the order that they won. */
    long winnersWithSameOrder() {
        return orderIds.entrySet().stream()
                .filter(win -> click(win.getKey()).equals(new Answer(200, win.getValue())))
                .count();
    }

    private Answer click(String buyer) {
        var request = HttpRequest.newBuilder(buyUrl)
                .timeout(ANSWER_TIME)
                .header("Authorization", "Bearer " + tokens.sign(buyer, Duration.ofHours(1)))
                .POST(HttpRequest.BodyPublishers.noBody());
        try (var http = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .connectTimeout(CONNECT_TIME)
                .build()) {
            var response = http.send(request.build(), HttpResponse.BodyHandlers.ofString());
            return new Answer(
                    response.statusCode(),
                    Json.MAPPER.readTree(response.body()).path("orderId").asString(""));
        } catch (IOException | InterruptedException e) {
            return Answer.NONE;
        }
    }
}
