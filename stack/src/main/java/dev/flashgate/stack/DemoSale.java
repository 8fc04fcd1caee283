package dev.flashgate.stack;

import dev.flashgate.base.Json;
import dev.flashgate.client.Operator;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The sale that a new stack opens. */
public final class DemoSale {
    public static final String ID = "demo";

    private DemoSale() {}

    static void open(Operator operator, Layout layout) {
        String shop = Layout.url(layout.shopPort());
        Map<String, String> links = Map.of(
                "loginUrl", shop + "/?sale=" + ID, "checkoutUrl", shop + "/checkout", "webhookUrl", shop + "/webhooks");
        try {
            JsonNode existing = operator.get(Operator.path("sales", ID));
            if (!existing.path("webhookUrl").asString("").equals(links.get("webhookUrl"))) {
                operator.send(
                        "PATCH", Operator.path("sales", ID), links, Map.of()); // the stack has moved to other ports
            }
        } catch (Operator.Refusal refusal) {
            if (refusal.status() != 404) {
                throw refusal;
            }
            create(operator, links);
        }
        operator.awaitPrepared(ID, _ -> {});
    }

    private static void create(Operator operator, Map<String, String> links) {
        Instant start = Instant.now().truncatedTo(ChronoUnit.MINUTES);
        ObjectNode sale = Json.MAPPER.valueToTree(links);
        sale.put("id", ID)
                .put("title", "Ember wireless headphones")
                .put(
                        "description",
                        "A made-up product for trying Flashgate. Buy one, then pay for it at the demo shop or give it back.")
                .put("imageUrl", "/assets/demo-product.svg")
                .put("price", 4900)
                .put("currency", "USD")
                .put("stock", 100)
                .put("delivery", "courier")
                .put("startsAt", start.toString())
                .put("endsAt", start.plus(Duration.ofDays(365)).toString());
        sale.putObject("attributes").put("Colour", "Ember red").put("Battery", "40 hours");
        operator.post(Operator.path("sales"), sale);
    }
}
