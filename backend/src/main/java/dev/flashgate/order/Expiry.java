package dev.flashgate.order;

import dev.flashgate.ledger.Change;
import dev.flashgate.ledger.Entry;
import dev.flashgate.ledger.Kind;
import dev.flashgate.ledger.Ledger;
import dev.flashgate.ledger.Position;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.outage.Downtime;
import dev.flashgate.outage.Outages;
import dev.flashgate.platform.Chores;
import dev.flashgate.platform.Literals;
import dev.flashgate.platform.Transactions;
import dev.flashgate.sale.Sales;
import dev.flashgate.sale.Terms;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import org.springframework.stereotype.Component;

/** Ends unpaid holds. All of a sale's holds last equally long, so the ledger lists them in the order they fall due. */
@Component
public class Expiry {
    /** Every hold before this reader's cursor has ended. */
    public static final String READER = "expiry";
    /** Nothing falls due before that time on MySQL's clock, unless the sale's terms are revised. */
    private record Rest(int revision, long untilMillis) {}

    private final OrderMapper table;
    private final Orders orders;
    private final Sales sales;
    private final Ledger ledger;
    private final Outages outages;
    private final Map<SaleRef, Rest> rests = new ConcurrentHashMap<>();

    Expiry(
            OrderMapper table,
            Orders orders,
            Sales sales,
            Ledger ledger,
            Transactions transactions,
            Chores chores,
            Outages outages) {
        this.table = table;
        this.orders = orders;
        this.sales = sales;
        this.ledger = ledger;
        this.outages = outages;
        chores.add("expire holds", 4, this::salesToCheck, sale -> transactions.call(() -> expireSome(sale)));
    }

    private List<SaleRef> salesToCheck() {
        var holding = new HashSet<SaleRef>();
        var due = new ArrayList<SaleRef>();
        for (OrderMapper.Holding row : table.salesWithHolds()) {
            var sale = new SaleRef(row.saleNo(), row.id());
            holding.add(sale);
            Rest rest = rests.merge(
                    sale, new Rest(row.revision(), 0), (old, anew) -> old.revision == anew.revision ? old : anew);
            if (rest.untilMillis <= row.nowMillis()) {
                due.add(sale);
            }
        }
        rests.keySet().retainAll(holding);
        return due;
    }

    private boolean expireSome(SaleRef sale) {
        Rest seen = rests.get(sale); // first, so that the terms are never older than its revision
        Terms terms = sales.share(sale);
        long next = ledger.cursor(sale, READER).seq();
        Downtime downtime = outages.now();
        UnaryOperator<Instant> dueAt = heldAt -> downtime.dueAt(terms, heldAt, terms.holdsUntil());
        // Not the present: an outage may have begun since, which would leave these holds some time.
        Instant judgedAt = downtime.lastBeat();
        Instant firstDue = dueAt.apply(ledger.firstAt(sale, next, Kind.HELD).orElse(Instant.EPOCH));
        if (!firstDue.isBefore(judgedAt)) {
            // Later holds never fall due sooner, so nothing can fall due before this one.
            if (seen != null) {
                rests.replace(sale, seen, new Rest(seen.revision, firstDue.toEpochMilli()));
            }
            return false;
        }
        Instant heldBefore = judgedAt.minusSeconds((long) terms.holdSeconds() + terms.graceSeconds());
        int mostOrders = Change.MAX_SIZE / sales.catalog(sale).maxPerBuyer();
        List<Entry> due = ledger.readOlder(sale, next, Kind.HELD, heldBefore, mostOrders).stream()
                .takeWhile(entry -> dueAt.apply(entry.at()).isBefore(judgedAt))
                .toList();
        if (due.isEmpty()) {
            return false;
        }
        ledger.moveCursor(sale, READER, new Position(due.getLast().seq() + 1, 0));
        var unpaid = table.lockHolds(Literals.numbers(
                due.stream().flatMap(entry -> entry.parsed().orders().stream()).toList()));
        if (!unpaid.isEmpty()) {
            ledger.append(sale, terms.now(), orders.close(terms, unpaid, Ending.EXPIRED));
        }
        return true;
    }
}
