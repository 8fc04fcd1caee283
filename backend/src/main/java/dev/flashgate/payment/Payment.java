package dev.flashgate.payment;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonFormat;
import dev.flashgate.order.State;
import dev.flashgate.sale.Terms;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A reported payment, and what became of it.
 *
 * @param replaces the expired order that it was reported for, when it confirmed a new one instead
 */
record Payment(
        String paymentId,
        @JsonFormat(shape = JsonFormat.Shape.STRING) long orderId,
        long amount,
        long extra,
        String currency,
        Outcome outcome,
        @Nullable Reason reason,
        Instant reportedAt,
        @Nullable Instant settledAt,
        @Nullable Instant paidAt,

        @JsonFormat(shape = JsonFormat.Shape.STRING) @Nullable
        Long replaces) {
    /** A provider's clock may be behind ours, and many give whole seconds. */
    private static final Duration EARLY_LEEWAY = Duration.ofMinutes(1);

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

    /** @param extra the part of the amount that is not the goods: tax and shipping, less discounts */
    record Report(
            String paymentId,
            long orderId,
            long amount,
            long extra,
            String currency,
            @Nullable Instant paidAt) {}

    /** The time in which an order could be paid, grace included. */
    record Hold(Instant from, Instant until) {
        boolean covers(@Nullable Instant paidAt) {
            return paidAt != null && !paidAt.isBefore(from.minus(EARLY_LEEWAY)) && !paidAt.isAfter(until);
        }
    }

    Report report() {
        return new Report(paymentId, requireNonNullElse(replaces, orderId), amount, extra, currency, paidAt);
    }

    /**
     * Decides a payment for an order in the given state. It checks the deadline itself, since expiry may lag. For an
     * expired order, "confirmed" holds only if a replacement is found.
     */
    static Payment decide(Report report, State state, Hold hold, long price, Terms terms) {
        boolean right = report.amount - report.extra == price && report.currency.equals(terms.currency());
        Reason reason = switch (state) {
            case CONFIRMED, REFUNDED -> Reason.SECOND;
            case CANCELLED -> Reason.CANCELLED;
            case EXPIRED -> right && hold.covers(report.paidAt) ? null : Reason.LATE;
            case HELD -> {
                if (terms.now().isAfter(hold.until) && !hold.covers(report.paidAt)) {
                    yield Reason.LATE;
                }
                yield right ? null : Reason.WRONG_AMOUNT;
            }
        };
        Outcome outcome = reason == null ? Outcome.CONFIRMED : Outcome.REFUND_DUE;
        return new Payment(
                report.paymentId,
                report.orderId,
                report.amount,
                report.extra,
                report.currency,
                outcome,
                reason,
                terms.now(),
                null,
                report.paidAt,
                null);
    }

    Payment movedTo(long newOrderId) {
        Long replaced = orderId;
        return new Payment(
                paymentId, newOrderId, amount, extra, currency, outcome, reason, reportedAt, null, paidAt, replaced);
    }

    Payment tooLate() {
        return new Payment(
                paymentId,
                orderId,
                amount,
                extra,
                currency,
                Outcome.REFUND_DUE,
                Reason.LATE,
                reportedAt,
                null,
                paidAt,
                null);
    }
}
