package dev.flashgate.loadtest.rehearse;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.flashgate.base.Json;
import dev.flashgate.client.Operator;
import java.net.URLEncoder;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A rehearsal's sale, which the shop never hears of. */
final class ThrowawaySale {
    /** Only what is named is copied, so that no new field can lead a rehearsal to the shop or its couriers. */
    private static final List<String> COPIED =
            List.of("price", "listPrice", "currency", "stock", "description", "imageUrl", "attributes");

    /** It ends by itself, should the command be killed outright. */
    private static final Duration SPARE_LIFETIME = Duration.ofHours(1);

    private final Plan plan;
    private final Operator operator;

    ThrowawaySale(Plan plan) {
        this.plan = plan;
        operator = plan.target().operator();
    }

    void create(ObjectNode original, Scenario scenario) {
        Instant now = operator.now();
        ObjectNode fields = original.deepCopy()
                .retain(COPIED)
                .put("id", plan.saleId())
                .put("title", "Rehearsal: " + scenario)
                .put("startsAt", now.minusSeconds(60).toString())
                .put("endsAt", now.plus(plan.timeLimit()).plus(SPARE_LIFETIME).toString())
                // A hold that lapsed during the run would make one more winner.
                .put("holdSeconds", plan.timeLimit().toSeconds());
        operator.post(Operator.path("sales"), scenario.shape(fields, original, plan.buyers(), now));
    }

    /** Stands in for the original on a scratch stack. */
    static ObjectNode sample(int stock) {
        return Json.MAPPER
                .createObjectNode()
                .put("price", 1999)
                .put("currency", "USD")
                .put("stock", stock);
    }

    void retire() {
        try {
            operator.post(plan.salePath() + "/end", null);
        } catch (Operator.Refusal refusal) {
            if (refusal.status() == 404) {
                return; // It was never created.
            }
            throw refusal;
        }
        settleRefunds();
    }

    /** The shop reads one list of refunds for all sales. */
    private void settleRefunds() {
        String list = Operator.path("refunds-due") + "?limit=1000";
        JsonNode page = operator.get(list);
        while (!page.isEmpty()) {
            String paymentId = "";
            for (JsonNode refund : page) {
                paymentId = refund.path("paymentId").asString();
                if (refund.path("saleId").asString().equals(plan.saleId())) {
                    operator.post(Operator.path("refunds-due", paymentId, "settle"), null);
                }
            }
            page = operator.get(list + "&after=" + URLEncoder.encode(paymentId, UTF_8));
        }
    }
}
