package dev.flashgate.loadtest.rehearse;

import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** The rehearsals, and the kind of sale that each one needs. */
enum Scenario {
    STAMPEDE,
    FLOOD,
    CLICKERS,
    JOURNEY,
    SIZES,
    DRAW,
    LINE,
    RACE,
    GRABS;

    private static final int SHORT_HOLD_SECONDS = 10;
    private static final int SAMPLE_SIZES = 12;
    private static final int SAMPLE_LIMIT = 4;

    String simulationClass() {
        return "dev.flashgate.loadtest.gatling." + name().charAt(0) + toString().substring(1) + "Simulation";
    }

    /** All couriers share one board, so real ones would see the rehearsal's jobs. */
    boolean needsScratchStack() {
        return this == GRABS;
    }

    /** Only one scenario knows items. The others sell the same stock as one product. */
    ObjectNode shape(ObjectNode sale, ObjectNode original, int buyers, Instant now) {
        long priceToPay = Math.max(1, sale.path("price").asLong());
        return switch (this) {
            case STAMPEDE, RACE -> notYetOpen(sale, now);
            case LINE -> notYetOpen(sale, now).put("mode", "queue");
            case FLOOD -> sale.put("stock", Math.min(buyers, sale.path("stock").asInt()));
            case CLICKERS -> sale;
            case JOURNEY ->
                sale.put("price", priceToPay)
                        .put("holdSeconds", SHORT_HOLD_SECONDS)
                        .put("graceSeconds", 1);
            case SIZES -> withItems(sale, original);
            case DRAW -> sale.put("mode", "draw");
            case GRABS -> sale.put("delivery", "courier");
        };
    }

    /** The simulation moves the start, once its crowd is about to arrive. */
    private static ObjectNode notYetOpen(ObjectNode sale, Instant now) {
        return sale.put("startsAt", now.plus(Duration.ofMinutes(50)).toString());
    }

    private static ObjectNode withItems(ObjectNode sale, ObjectNode original) {
        int stock = sale.remove("stock").asInt();
        ArrayNode items = sale.putArray("items");
        if (original.has("items")) {
            original.path("items")
                    .forEach(item ->
                            items.add(item.asObject().deepCopy().retain("id", "title", "stock", "price", "imageUrl")));
            return sale.put("maxPerBuyer", original.path("maxPerBuyer").asInt());
        }
        for (int size = 0; size < SAMPLE_SIZES; size++) {
            items.addObject()
                    .put("id", "size-" + size)
                    .put("title", "Size " + size)
                    .put("stock", (stock + size) / SAMPLE_SIZES);
        }
        return sale.put("maxPerBuyer", SAMPLE_LIMIT);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
