package dev.flashgate.payment;

import dev.flashgate.order.Order;
import dev.flashgate.platform.Json;
import dev.flashgate.sale.Sale;
import dev.flashgate.web.EdgeReply;
import dev.flashgate.web.Fields;
import dev.flashgate.web.Flaw;
import dev.flashgate.web.Problem;
import jakarta.servlet.http.HttpServletResponse;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/** Takes an edge's batch of payment reports, and words the answer to each. */
@RestController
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

    @PostMapping("/internal/payments")
    void report(InputStream body, HttpServletResponse response) throws IOException {
        Request[] requests = Json.MAPPER.readValue(body, Request[].class);
        var replies = new EdgeReply.Item[requests.length];
        var reports = new LinkedHashMap<Integer, Payment.Report>();
        for (int i = 0; i < requests.length; i++) {
            try {
                reports.put(i, parse(requests[i]));
            } catch (Problem problem) {
                replies[i] = EdgeReply.Item.of(problem);
            }
        }
        if (!reports.isEmpty()) {
            Iterator<Optional<Payment>> stored =
                    payments.record(List.copyOf(reports.values())).iterator();
            reports.forEach((i, report) -> replies[i] = stored.next()
                    .map(payment -> reply(report, payment))
                    .orElseGet(() -> EdgeReply.Item.of(Order.notFound())));
        }
        EdgeReply.send(response, replies);
    }

    private static Payment.Report parse(Request request) {
        Fields fields = Fields.read(new ByteArrayInputStream(Base64.getDecoder().decode(request.body)), FIELDS);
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
