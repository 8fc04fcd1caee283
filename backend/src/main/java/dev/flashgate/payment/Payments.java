package dev.flashgate.payment;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.flashgate.ledger.Ledger;
import dev.flashgate.ledger.Recording;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.order.Order;
import dev.flashgate.order.Orders;
import dev.flashgate.order.State;
import dev.flashgate.outage.Downtime;
import dev.flashgate.outage.Outages;
import dev.flashgate.platform.Literals;
import dev.flashgate.platform.Transactions;
import dev.flashgate.sale.Lock;
import dev.flashgate.sale.Sale;
import dev.flashgate.sale.Sales;
import dev.flashgate.sale.Terms;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.stereotype.Component;

/** Records a batch of payments in one transaction. */
@Component
class Payments {
    private final PaymentMapper table;
    private final PaymentWriter writer;
    private final Orders orders;
    private final Sales sales;
    private final Outages outages;
    private final Ledger ledger;
    private final Transactions transactions;

    Payments(
            PaymentMapper table,
            PaymentWriter writer,
            Orders orders,
            Sales sales,
            Outages outages,
            Ledger ledger,
            Transactions transactions) {
        this.table = table;
        this.writer = writer;
        this.orders = orders;
        this.sales = sales;
        this.outages = outages;
        this.ledger = ledger;
        this.transactions = transactions;
    }

    /** For each report, the payment stored under its id, which may be an earlier one. Empty if there is no such order. */
    List<Optional<Payment>> record(List<Payment.Report> reports) {
        try {
            return commit(reports);
        } catch (DuplicateKeyException e) {
            // Another backend has just stored one of these ids for a different order. This time it is found.
            return commit(reports);
        }
    }

    /** Replacing an order needs its sale's lock, which comes before the orders'. So such a batch starts again. */
    private List<Optional<Payment>> commit(List<Payment.Report> reports) {
        var salesToLock = new TreeSet<SaleRef>();
        Optional<List<Optional<Payment>>> answers;
        do {
            answers = transactions.call(() -> decideAndStore(reports, salesToLock));
        } while (answers.isEmpty());
        return answers.get();
    }

    /** Writes nothing and returns nothing if it has to add to {@code salesToLock}. */
    private Optional<List<Optional<Payment>>> decideAndStore(List<Payment.Report> reports, Set<SaleRef> salesToLock) {
        salesToLock.forEach(sales::lock);
        Map<Long, Order> locked = orders
                .lock(reports.stream().map(Payment.Report::orderId).toList())
                .stream()
                .collect(toMap(Order::orderId, order -> order));
        var stored = new HashMap<String, Payment>();
        table.find(Literals.texts(
                        reports.stream().map(Payment.Report::paymentId).toList()))
                .forEach(payment -> stored.put(payment.paymentId(), payment));
        Map<Terms, List<Decided>> bySale = decide(reports, locked, new HashSet<>(stored.keySet()));
        List<SaleRef> replacing = bySale.values().stream()
                .flatMap(List::stream)
                .filter(Decided::needsReplacement)
                .map(each -> each.order().sale())
                .toList();
        if (salesToLock.addAll(replacing)) {
            return Optional.empty();
        }
        var recordings = new ArrayList<Recording>();
        bySale.forEach((terms, decided) -> {
            PaymentWriter.Written written = writer.write(terms, decided);
            recordings.add(new Recording(terms.ref(), terms.now(), written.changes()));
            written.payments().forEach(payment -> stored.put(payment.paymentId(), payment));
        });
        ledger.append(recordings);
        return Optional.of(reports.stream()
                .map(report -> Optional.ofNullable(stored.get(report.paymentId()))
                        .filter(_ -> locked.containsKey(report.orderId())))
                .toList());
    }

    private Map<Terms, List<Decided>> decide(
            List<Payment.Report> reports, Map<Long, Order> locked, Set<String> knownIds) {
        var bySale = new TreeMap<Terms, List<Decided>>(Comparator.comparingInt(Terms::saleNo));
        Map<SaleRef, Sale> theirSales = sales.read(Order.salesOf(locked.values()), Lock.NONE);
        // After the terms, so that an outage between the two reads is known.
        Downtime downtime = outages.now();
        var paid = new HashSet<Long>();
        for (Payment.Report report : reports) {
            Order order = locked.get(report.orderId());
            if (order != null && knownIds.add(report.paymentId())) {
                Terms terms = requireNonNull(theirSales.get(order.sale())).terms();
                State state =
                        paid.contains(order.orderId()) || order.replacedBy() != null ? State.CONFIRMED : order.state();
                Payment payment = Payment.decide(
                        report,
                        state,
                        new Payment.Hold(order.heldAt(), order.dueAt(terms, downtime)),
                        sales.catalog(order.sale()).priceOf(order.basket()),
                        terms);
                if (payment.outcome() == Payment.Outcome.CONFIRMED) {
                    paid.add(order.orderId());
                }
                bySale.computeIfAbsent(terms, _ -> new ArrayList<>()).add(new Decided(payment, order, state));
            }
        }
        return bySale;
    }
}
