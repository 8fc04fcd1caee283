package dev.flashgate.demoshop;

import dev.flashgate.base.Failure;
import dev.flashgate.base.Json;
import dev.flashgate.client.Operator;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.Currency;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** The sale's {@code checkoutUrl}. Buyer, state and price come from Flashgate, never from the browser. */
final class Checkout {
    private static final Duration WAIT_FOR_ANSWER = Duration.ofSeconds(1);

    private final ShopKey key;
    private final Login login;
    private final Pages pages;
    private final Recent<Payment> paymentsByOrder = new Recent<>();

    Checkout(ShopKey key, Login login, Pages pages) {
        this.key = key;
        this.login = login;
        this.pages = pages;
    }

    void show(Visit visit) throws IOException {
        Optional<JsonNode> order = payableOrder(visit);
        if (order.isPresent()) {
            pages.show(
                    visit,
                    200,
                    Map.of("order", Json.MAPPER.convertValue(order.get(), Map.class), "amount", amount(order.get())));
        }
    }

    /** The order is checked again, since the page may have been open for long. A second press pays nothing more. */
    void pay(Visit visit) throws IOException {
        Optional<JsonNode> order = payableOrder(visit);
        if (order.isPresent()) {
            Operator flashgate = key.client();
            paymentsByOrder.addOnce(orderId(visit), () -> Payment.take(order.get(), flashgate));
            visit.redirect("/payment?orderId=" + orderId(visit));
        }
    }

    /** Needs only the shop's own record, so it tells the truth while Flashgate is away. */
    void showPayment(Visit visit) throws IOException {
        Payment payment = ownPayment(visit).orElse(null);
        if (payment == null) {
            show(visit);
            return;
        }
        String salePage = pages.sale(payment.saleId());
        switch (payment.awaitAnswer(WAIT_FOR_ANSWER)) {
            case CONFIRMED -> visit.redirect(salePage);
            case PAID_BACK -> pages.tell(visit, 200, "paidBack", Map.of("salePage", salePage));
            case STUCK -> pages.tell(visit, 200, "stuck", Map.of("salePage", salePage));
            case REPORTING -> {
                visit.reloadSoon();
                pages.tell(visit, 200, "reporting", Map.of());
            }
        }
    }

    /** The visitor's order, if it can be paid now. Otherwise they have been told why not. */
    private Optional<JsonNode> payableOrder(Visit visit) throws IOException {
        Optional<String> buyer = login.buyer(visit);
        Optional<Payment> payment = ownPayment(visit);
        if (buyer.isEmpty()) {
            login.showForm(visit, 200, Map.of());
        } else if (payment.isPresent() && payment.get().awaitAnswer(Duration.ZERO) != Payment.State.CONFIRMED) {
            visit.redirect("/payment?orderId=" + orderId(visit));
        } else {
            try {
                JsonNode order = key.client().get(Operator.path("orders", orderId(visit)));
                String state = stateOf(order);
                if (!order.path("userId").asString().equals(buyer.get())) {
                    login.showForm(visit, 403, Map.of("notYours", true));
                } else if (state.equals("held")) {
                    return Optional.of(order);
                } else {
                    pages.tell(
                            visit,
                            200,
                            state,
                            Map.of("salePage", pages.sale(order.path("saleId").asString())));
                }
            } catch (Failure e) {
                explain(visit, e, payment.isPresent());
            }
        }
        return Optional.empty();
    }

    private void explain(Visit visit, Failure failure, boolean isPaid) throws IOException {
        if (failure instanceof Operator.Refusal refusal && refusal.status() == 404) {
            pages.tell(visit, 404, "noSuchOrder", Map.of());
        } else if (Payment.isUnanswered(failure)) {
            pages.tell(visit, 503, isPaid ? "confirmed" : "busy", Map.of("retry", orderId(visit)));
        } else {
            throw failure;
        }
    }

    private Optional<Payment> ownPayment(Visit visit) {
        return paymentsByOrder
                .find(orderId(visit))
                .filter(payment -> login.buyer(visit).equals(Optional.of(payment.buyer())));
    }

    /** A hold's grace is for payments that are under way, so none begins in it. */
    private static String stateOf(JsonNode order) {
        String state = order.path("state").asString();
        if (order.has("replacedBy")) {
            return "confirmed";
        }
        Instant now = Instant.parse(order.path("serverTime").asString());
        return state.equals("held")
                        && now.isAfter(Instant.parse(order.path("expiresAt").asString()))
                ? "expired"
                : state;
    }

    private static String amount(JsonNode order) {
        int digits = Currency.getInstance(order.path("currency").asString()).getDefaultFractionDigits();
        return BigDecimal.valueOf(order.path("price").asLong(), Math.max(0, digits))
                .toPlainString();
    }

    private static String orderId(Visit visit) {
        return visit.field("orderId").filter(id -> id.matches("\\d{1,19}")).orElse("0");
    }
}
