package dev.flashgate.demoshop;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.EmptyWebhookSecretException;
import com.standardwebhooks.exceptions.WebhookVerificationException;
import com.sun.net.httpserver.Headers;
import dev.flashgate.base.Failure;
import dev.flashgate.base.Json;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** Takes webhooks: checks the signature, and drops repeats by id. A real shop keeps the ids in its database. */
final class Inbox {
    private static final int SHOWN = 10;

    record Event(String type, String userId, String orderId) {}

    private final Webhook verifier;
    private final Recent<Event> eventsById = new Recent<>();

    Inbox(String webhookSecret) {
        try {
            verifier = new Webhook(webhookSecret);
        } catch (EmptyWebhookSecretException e) {
            throw new Failure("the webhook secret is empty");
        }
    }

    boolean accept(Headers headers, String body) {
        try {
            verifier.verify(body, headers);
        } catch (WebhookVerificationException e) {
            return false;
        }
        JsonNode event = Json.MAPPER.readTree(body);
        JsonNode data = event.path("data");
        eventsById.addOnce(
                headers.getFirst("webhook-id"),
                () -> new Event(
                        event.path("type").asString(),
                        data.path("userId").asString(),
                        data.path("orderId").asString()));
        return true;
    }

    List<Event> latestOf(String buyer) {
        return eventsById.newestFirst().stream()
                .filter(event -> event.userId().equals(buyer))
                .limit(SHOWN)
                .toList();
    }
}
