package dev.flashgate.payment;

import com.fasterxml.jackson.annotation.JsonFormat;
import dev.flashgate.order.State;
import dev.flashgate.sale.Terms;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A reported payment, and what became of it. */
record Payment(
        String paymentId,
        @JsonFormat(shape = JsonFormat.Shape.STRING) long orderId,
        long amount,
        String currency,
        Outcome outcome,
        @Nullable Reason reason,
        Instant reportedAt,
        @Nullable Instant settledAt) {

    enum Outcome {
        CONFIRMED,
        REFUND_DUE
    }

    /** Why a payment has to be paid back. */
    enum Reason {
        LATE,
        SECOND,
        WRONG_AMOUNT,
        CANCELLED
    }

    record Report(String paymentId, long orderId, long amount, String currency) {}

    Report report() {
        return new Report(paymentId, orderId, amount, currency);
    }

    /** Decides a payment for an order in the given state. It checks the deadline itself, since expiry may lag. */
    static Payment decide(Report report, State state, Instant expiresAt, Terms terms) {
        Reason reason = switch (state) {
            case CONFIRMED, REFUNDED -> Reason.SECOND;
            case EXPIRED -> Reason.LATE;
            case CANCELLED -> Reason.CANCELLED;
            case HELD -> {
                if (terms.isOverdue(expiresAt)) {
                    yield Reason.LATE;
                }
                yield report.amount == terms.price() && report.currency.equals(terms.currency())
                        ? null
                        : Reason.WRONG_AMOUNT;
            }
        };
        Outcome outcome = reason == null ? Outcome.CONFIRMED : Outcome.REFUND_DUE;
        return new Payment(
                report.paymentId, report.orderId, report.amount, report.currency, outcome, reason, terms.now(), null);
    }
}
