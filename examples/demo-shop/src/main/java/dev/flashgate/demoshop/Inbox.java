package dev.flashgate.demoshop;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.EmptyWebhookSecretException;
import com.standardwebhooks.exceptions.WebhookVerificationException;
import com.sun.net.httpserver.Headers;
import dev.flashgate.base.Failure;
import dev.flashgate.base.Json;
import java.util.LinkedHashMap;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** Takes webhooks: checks the signature, and drops repeats by id. A real shop keeps the ids in its database. */
final class Inbox {
    private static final int REMEMBERED = 10_000;
    private static final int SHOWN = 10;

    private final Webhook verifier;
    private final LinkedHashMap<String, String> eventsById = new LinkedHashMap<>();

    Inbox(String webhookSecret) {
        try {
            verifier = new Webhook(webhookSecret);
        } catch (EmptyWebhookSecretException e) {
            throw new Failure("the webhook secret is empty");
        }
    }

    synchronized boolean accept(Headers headers, String body) {
        try {
            verifier.verify(body, headers);
        } catch (WebhookVerificationException e) {
            return false;
        }
        JsonNode event = Json.MAPPER.readTree(body);
        JsonNode data = event.path("data");
        eventsById.putIfAbsent(
                headers.getFirst("webhook-id"),
                event.path("type").asString() + ": " + data.path("userId").asString() + ", order "
                        + data.path("orderId").asString());
        if (eventsById.size() > REMEMBERED) {
            eventsById.pollFirstEntry();
        }
        return true;
    }

    synchronized List<String> latest() {
        return eventsById.sequencedValues().reversed().stream().limit(SHOWN).toList();
    }
}
