package dev.flashgate.payment;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.flashgate.ledger.Change;
import dev.flashgate.ledger.Kind;
import dev.flashgate.ledger.Ledger;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.order.Order;
import dev.flashgate.order.Orders;
import dev.flashgate.order.State;
import dev.flashgate.platform.Json;
import dev.flashgate.platform.Literals;
import dev.flashgate.platform.Transactions;
import dev.flashgate.sale.Sales;
import dev.flashgate.sale.Terms;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.stereotype.Component;

/** Records a batch of payments in one transaction. */
@Component
class Payments {
    private record Decided(Payment payment, Order order, State state) {}

    private final PaymentMapper table;
    private final Orders orders;
    private final Sales sales;
    private final Ledger ledger;
    private final Transactions transactions;

    Payments(PaymentMapper table, Orders orders, Sales sales, Ledger ledger, Transactions transactions) {
        this.table = table;
        this.orders = orders;
        this.sales = sales;
        this.ledger = ledger;
        this.transactions = transactions;
    }

    /** For each report, the payment stored under its id, which may be an earlier one. Empty if there is no such order. */
    List<Optional<Payment>> record(List<Payment.Report> reports) {
        try {
            return transactions.call(() -> decideAndStore(reports));
        } catch (DuplicateKeyException e) {
            // Another backend has just stored one of these ids for a different order. This time it is found.
            return transactions.call(() -> decideAndStore(reports));
        }
    }

    private List<Optional<Payment>> decideAndStore(List<Payment.Report> reports) {
        Map<Long, Order> locked = orders
                .lock(reports.stream().map(Payment.Report::orderId).toList())
                .stream()
                .collect(toMap(Order::orderId, order -> order));
        var stored = new HashMap<String, Payment>();
        table.find(Literals.texts(
                        reports.stream().map(Payment.Report::paymentId).toList()))
                .forEach(payment -> stored.put(payment.paymentId(), payment));

        var terms = new HashMap<SaleRef, Terms>();
        // Sorted, so that two backends lock the sales' ledgers in the same order.
        var bySale = new TreeMap<Terms, List<Decided>>(Comparator.comparingInt(Terms::saleNo));
        var confirmed = new HashSet<Long>();
        var answers = new ArrayList<Optional<Payment>>();
        for (Payment.Report report : reports) {
            Order order = locked.get(report.orderId());
            if (order != null && !stored.containsKey(report.paymentId())) {
                Terms saleTerms = terms.computeIfAbsent(order.sale(), sales::terms);
                State state = confirmed.contains(order.orderId()) ? State.CONFIRMED : order.state();
                Payment payment = Payment.decide(report, state, order.expiresAt(), saleTerms);
                if (payment.outcome() == Payment.Outcome.CONFIRMED) {
                    confirmed.add(order.orderId());
                }
                stored.put(report.paymentId(), payment);
                bySale.computeIfAbsent(saleTerms, _ -> new ArrayList<>()).add(new Decided(payment, order, state));
            }
            answers.add(order == null ? Optional.empty() : Optional.ofNullable(stored.get(report.paymentId())));
        }

        var changes = new LinkedHashMap<Terms, List<Change>>();
        bySale.forEach((saleTerms, decided) -> changes.put(saleTerms, store(saleTerms, decided)));
        changes.forEach((saleTerms, saleChanges) -> ledger.append(saleTerms.ref(), saleTerms.now(), saleChanges));
        return answers;
    }

    private List<Change> store(Terms terms, List<Decided> decided) {
        table.insert(Literals.rows(decided, (row, each) -> write(row, each.payment)));
        var byOutcome = decided.stream().collect(Collectors.partitioningBy(each -> each.payment.reason() == null));
        List<Decided> paid = byOutcome.getOrDefault(true, List.of());
        List<Decided> owed = byOutcome.getOrDefault(false, List.of());

        var changes = new ArrayList<Change>();
        if (!paid.isEmpty()) {
            Iterator<String> numbers = orders.confirm(terms, ids(paid)).iterator();
            changes.add(change(
                    Kind.CONFIRMED,
                    paid,
                    each -> Map.of("paymentId", each.payment.paymentId(), "orderNumber", numbers.next())));
        }
        if (!owed.isEmpty()) {
            changes.add(change(
                    Kind.REFUND_DUE,
                    owed,
                    each -> Map.of(
                            "state", each.state,
                            "paymentId", each.payment.paymentId(),
                            "amount", each.payment.amount(),
                            "currency", each.payment.currency(),
                            "reason", requireNonNull(each.payment.reason()))));
        }
        return changes;
    }

    private static Change change(Kind kind, List<Decided> decided, Function<Decided, Map<String, Object>> details) {
        return Change.of(
                kind,
                ids(decided),
                decided.stream().map(each -> each.order.userId()).toList(),
                decided.stream().map(details).toList());
    }

    private static List<Long> ids(List<Decided> decided) {
        return decided.stream().map(each -> each.order.orderId()).toList();
    }

    private static void write(Literals row, Payment payment) {
        row.number(payment.orderId())
                .number(payment.amount())
                .text(payment.paymentId())
                .text(payment.currency())
                .text(Json.name(payment.outcome()))
                .text(payment.reason() == null ? null : Json.name(payment.reason()))
                .instant(payment.reportedAt());
    }
}
