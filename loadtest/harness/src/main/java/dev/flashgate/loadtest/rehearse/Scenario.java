package dev.flashgate.loadtest.rehearse;

import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import tools.jackson.databind.node.ObjectNode;

/** The rehearsals, and the kind of sale that each one needs. */
enum Scenario {
    STAMPEDE,
    FLOOD,
    CLICKERS,
    JOURNEY,
    DRAW,
    GRABS;

    private static final int SHORT_HOLD_SECONDS = 10;

    String simulationClass() {
        return "dev.flashgate.loadtest.gatling." + name().charAt(0) + toString().substring(1) + "Simulation";
    }

    /** All couriers share one board, so real ones would see the rehearsal's jobs. */
    boolean needsScratchStack() {
        return this == GRABS;
    }

    ObjectNode shape(ObjectNode sale, int buyers, Instant now) {
        long priceToPay = Math.max(1, sale.path("price").asLong());
        return switch (this) {
            // The simulation moves the start, once its crowd is about to arrive.
            case STAMPEDE ->
                sale.put("startsAt", now.plus(Duration.ofMinutes(50)).toString());
            case FLOOD -> sale.put("stock", Math.min(buyers, sale.path("stock").asInt()));
            case CLICKERS -> sale;
            case JOURNEY ->
                sale.put("price", priceToPay)
                        .put("holdSeconds", SHORT_HOLD_SECONDS)
                        .put("graceSeconds", 1);
            case DRAW -> sale.put("mode", "draw");
            case GRABS -> sale.put("delivery", "courier");
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
