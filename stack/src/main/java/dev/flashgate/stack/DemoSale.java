package dev.flashgate.stack;

import dev.flashgate.base.Json;
import dev.flashgate.client.Operator;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The sales that a new stack opens: one of a single product, and one with sizes. */
public final class DemoSale {
    public static final String ID = "demo";

    public static final String WITH_SIZES_ID = "demo-sizes";

    private DemoSale() {}

    static void open(Operator operator, Layout layout) {
        open(operator, layout, WITH_SIZES_ID, shoes());
        open(operator, layout, ID, headphones());
    }

    private static void open(Operator operator, Layout layout, String id, ObjectNode product) {
        String shop = Layout.url(layout.shopPort());
        Map<String, String> links = Map.of(
                "loginUrl",
                shop + "/?sale={sale}",
                "checkoutUrl",
                shop + "/checkout",
                "webhookUrl",
                shop + "/webhooks");
        try {
            JsonNode existing = operator.get(Operator.path("sales", id));
            if (!existing.path("webhookUrl").asString("").equals(links.get("webhookUrl"))) {
                operator.send(
                        "PATCH", Operator.path("sales", id), links, Map.of()); // the stack has moved to other ports
            }
        } catch (Operator.Refusal refusal) {
            if (refusal.status() != 404) {
                throw refusal;
            }
            Instant start = Instant.now().truncatedTo(ChronoUnit.MINUTES);
            links.forEach(product::put);
            operator.post(
                    Operator.path("sales"),
                    product.put("id", id)
                            .put("collection", "demo")
                            .put("currency", "USD")
                            .put("delivery", "courier")
                            .put("startsAt", start.toString())
                            .put("endsAt", start.plus(Duration.ofDays(365)).toString()));
        }
        operator.awaitPrepared(id, _ -> {});
    }

    private static ObjectNode headphones() {
        ObjectNode sale = Json.MAPPER
                .createObjectNode()
                .put("title", "Ember wireless headphones")
                .put(
                        "description",
                        "A made-up product for trying Flashgate. Buy one, then pay for it at the demo shop or give it back.")
                .put("imageUrl", "/assets/demo-product.svg")
                .put("price", 4900)
                .put("listPrice", 9900)
                .put("stock", 100);
        sale.putObject("attributes").put("Colour", "Ember red").put("Battery", "40 hours");
        return sale;
    }

    private static ObjectNode shoes() {
        ObjectNode sale = Json.MAPPER
                .createObjectNode()
                .put("title", "Ember running shoes")
                .put(
                        "description",
                        "A made-up product with sizes. The smallest and the largest have one pair each, so you can watch them go.")
                .put("imageUrl", "/assets/demo-shoe.svg")
                .put("price", 8900)
                .put("listPrice", 12900)
                .put("maxPerBuyer", 2);
        for (int size = 38; size <= 45; size++) {
            sale.withArrayProperty("items")
                    .addObject()
                    .put("id", "" + size)
                    .put("title", "EU " + size)
                    .put("sku", "EMBER-" + size)
                    .put("stock", size == 38 || size == 45 ? 1 : 10);
        }
        return sale;
    }
}
