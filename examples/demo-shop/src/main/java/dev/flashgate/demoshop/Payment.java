package dev.flashgate.demoshop;

import dev.flashgate.base.Failure;
import dev.flashgate.base.Waiting;
import dev.flashgate.client.Operator;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;

/**
 * Money that the shop has taken, and its report to Flashgate. The report goes on whether or not the buyer waits for it. A
 * real shop stores it before sending, so that it also outlives a restart.
 */
final class Payment {
    private static final Duration RETRY_PAUSE = Duration.ofSeconds(1);
    private static final Duration PATIENCE = Duration.ofDays(1);

    enum State {
        REPORTING,
        CONFIRMED,
        PAID_BACK,
        /** Flashgate refused the report or never answered, so a person has to look. */
        STUCK
    }

    private final String buyer;
    private final String saleId;
    private final Instant paidAt = Instant.now();
    private volatile State state = State.REPORTING;

    private Payment(JsonNode order) {
        buyer = order.path("userId").asString();
        saleId = order.path("saleId").asString();
    }

    /** A real shop charges the buyer here, and takes the payment's id and time from its provider. */
    static Payment take(JsonNode order, Operator flashgate) {
        var payment = new Payment(order);
        Thread.startVirtualThread(() -> payment.report(order, flashgate));
        return payment;
    }

    /** After these, the call may or may not have been carried out. */
    static boolean isUnanswered(Failure failure) {
        return !(failure instanceof Operator.Refusal refusal) || refusal.status() == 429 || refusal.status() >= 500;
    }

    String buyer() {
        return buyer;
    }

    String saleId() {
        return saleId;
    }

    State awaitAnswer(Duration limit) {
        Waiting.until(limit, () -> state != State.REPORTING);
        return state;
    }

    /** Every try sends the very same report, so Flashgate counts it once. With paidAt, a late one is still in time. */
    private void report(JsonNode order, Operator flashgate) {
        String orderId = order.path("orderId").asString();
        String paymentId = "demo-" + orderId;
        var report = Map.of(
                "paymentId", paymentId,
                "amount", order.path("price"),
                "currency", order.path("currency"),
                "paidAt", paidAt.toString());
        try {
            JsonNode answer = untilAnswered(() -> flashgate.post(Operator.path("orders", orderId, "payments"), report));
            if (answer.path("outcome").asString().equals("confirmed")) {
                state = State.CONFIRMED; // a real shop ships the answer's orderId, which may be a new one
            } else {
                state = State.PAID_BACK; // a real shop has its provider pay it back first
                untilAnswered(() -> flashgate.post(Operator.path("refunds-due", paymentId, "settle"), null));
            }
        } catch (Failure e) {
            System.err.println("payment " + paymentId + " needs attention: " + e.getMessage());
            if (state == State.REPORTING) {
                state = State.STUCK;
            }
        }
    }

    private JsonNode untilAnswered(Supplier<JsonNode> call) {
        while (true) {
            try {
                return call.get();
            } catch (Failure e) {
                if (!isUnanswered(e) || Instant.now().isAfter(paidAt.plus(PATIENCE))) {
                    throw e;
                }
                Waiting.pause(RETRY_PAUSE);
            }
        }
    }
}
