package dev.flashgate.payment;

import static java.util.Objects.requireNonNull;

import dev.flashgate.ledger.Change;
import dev.flashgate.ledger.Kind;
import dev.flashgate.order.Orders;
import dev.flashgate.order.State;
import dev.flashgate.platform.Json;
import dev.flashgate.platform.Literals;
import dev.flashgate.sale.Terms;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.springframework.stereotype.Component;

/** Stores one sale's decided payments, and confirms their orders. */
@Component
class PaymentWriter {
    record Written(List<Payment> payments, List<Change> changes) {}

    private final PaymentMapper table;
    private final Orders orders;
    private final Replacements replacements;

    PaymentWriter(PaymentMapper table, Orders orders, Replacements replacements) {
        this.table = table;
        this.orders = orders;
        this.replacements = replacements;
    }

    /** The caller has locked the orders, and appends the changes to the ledger. */
    Written write(Terms terms, List<Decided> batch) {
        var changes = new ArrayList<Change>();
        var decided = new ArrayList<>(batch);
        if (decided.removeIf(Decided::needsReplacement)) {
            Replacements.Result replaced = replacements.replace(
                    terms, batch.stream().filter(Decided::needsReplacement).toList());
            decided.addAll(replaced.decided());
            changes.addAll(replaced.changes());
        }
        List<Payment> payments = decided.stream().map(Decided::payment).toList();
        table.insert(Literals.rows(payments, PaymentWriter::writeRow));
        List<Decided> paid = decided.stream().filter(Decided::confirmsItsOrder).toList();
        if (!paid.isEmpty()) {
            Iterator<String> numbers =
                    orders.confirm(terms, Decided.orderIds(paid)).iterator();
            changes.add(change(
                    Kind.CONFIRMED,
                    paid,
                    each -> Map.of("paymentId", each.payment().paymentId(), "orderNumber", numbers.next())));
        }
        List<Decided> owed =
                decided.stream().filter(each -> each.payment().reason() != null).toList();
        if (!owed.isEmpty()) {
            changes.add(change(Kind.REFUND_DUE, owed, PaymentWriter::refundDetails));
        }
        return new Written(payments, changes);
    }

    private static Map<String, Object> refundDetails(Decided owed) {
        Payment payment = owed.payment();
        return Map.of(
                "state", owed.order().state() == State.EXPIRED ? State.EXPIRED : owed.state(),
                "paymentId", payment.paymentId(),
                "amount", payment.amount(),
                "currency", payment.currency(),
                "reason", requireNonNull(payment.reason()));
    }

    private static Change change(Kind kind, List<Decided> decided, Function<Decided, Map<String, Object>> details) {
        return Change.of(
                kind,
                decided.stream().map(each -> each.order().basket()).toList(),
                Decided.buyers(decided),
                decided.stream().map(details).toList());
    }

    private static void writeRow(Literals row, Payment payment) {
        row.number(payment.orderId())
                .number(payment.amount())
                .number(payment.extra())
                .text(payment.paymentId())
                .text(payment.currency())
                .text(Json.name(payment.outcome()))
                .text(payment.reason() == null ? null : Json.name(payment.reason()))
                .instant(payment.reportedAt())
                .instant(payment.paidAt())
                .text(payment.replaces() == null ? null : payment.replaces().toString());
    }
}
