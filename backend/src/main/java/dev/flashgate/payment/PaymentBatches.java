package dev.flashgate.payment;

import dev.flashgate.order.Order;
import dev.flashgate.sale.Sale;
import dev.flashgate.web.EdgeReply;
import dev.flashgate.web.Fields;
import dev.flashgate.web.Flaw;
import dev.flashgate.web.Problem;
import dev.flashgate.web.Relay;
import jakarta.servlet.http.HttpServlet;
import java.time.Duration;
import java.time.Instant;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.web.servlet.ServletRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/** Takes an edge's batch of payment reports, and words the answer to each. */
@Component
class PaymentBatches {
    private static final List<String> FIELDS = List.of("paymentId", "amount", "extra", "currency", "paidAt");

    /** A provider's clock may be a little ahead of ours. */
    private static final Duration CLOCK_LEEWAY = Duration.ofSeconds(5);

    /** @param body the shop's request body, in base64 */
    record Request(String orderId, String body) {}

    record Answer(Payment.Outcome outcome, Payment.@Nullable Reason reason, String orderId) {}

    private final Payments payments;

    PaymentBatches(Payments payments) {
        this.payments = payments;
    }

    @Bean
    ServletRegistrationBean<HttpServlet> paymentsEndpoint() {
        return Relay.at("payments", Request[].class, PaymentBatches::parse, this::record);
    }

    private List<EdgeReply.Item> record(List<Payment.Report> reports) {
        Iterator<Optional<Payment>> stored = payments.record(reports).iterator();
        return reports.stream()
                .map(report -> stored.next()
                        .map(payment -> reply(report, payment))
                        .orElseGet(() -> EdgeReply.Item.of(Order.notFound())))
                .toList();
    }

    private static Payment.Report parse(Request request) {
        Fields fields = Relay.fieldsOf(request.body, FIELDS);
        Instant paidAt = fields.has("paidAt") ? fields.time("paidAt") : null;
        if (paidAt != null && paidAt.isAfter(Instant.now().plus(CLOCK_LEEWAY))) {
            throw Problem.invalid("paidAt", Flaw.IN_THE_FUTURE);
        }
        return new Payment.Report(
                fields.foreignId("paymentId", 255),
                Order.parseId(request.orderId),
                fields.integer("amount", 0, Sale.MAX_PRICE),
                fields.has("extra") ? fields.integer("extra", -Sale.MAX_PRICE, Sale.MAX_PRICE) : 0,
                fields.currency("currency"),
                paidAt);
    }

    private static EdgeReply.Item reply(Payment.Report report, Payment stored) {
        if (stored.report().equals(report)) {
            return EdgeReply.Item.of(
                    () -> new Answer(stored.outcome(), stored.reason(), Long.toString(stored.orderId())));
        }
        String detail = "This paymentId was reported as %d %s for order %d, with extra %d and %s."
                .formatted(
                        stored.amount(),
                        stored.currency(),
                        stored.report().orderId(),
                        stored.extra(),
                        stored.paidAt() == null ? "no paidAt" : "paidAt " + stored.paidAt());
        return EdgeReply.Item.of(new Problem(422, "idempotency_conflict", detail));
    }
}
