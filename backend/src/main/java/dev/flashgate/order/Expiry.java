package dev.flashgate.order;

import dev.flashgate.ledger.Change;
import dev.flashgate.ledger.Entry;
import dev.flashgate.ledger.Kind;
import dev.flashgate.ledger.Ledger;
import dev.flashgate.ledger.Position;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Chores;
import dev.flashgate.platform.Literals;
import dev.flashgate.platform.Transactions;
import dev.flashgate.sale.Sales;
import dev.flashgate.sale.Terms;
import java.time.Instant;
import java.util.List;
import org.springframework.stereotype.Component;

/** Ends unpaid holds. All of a sale's holds last equally long, so the ledger lists them in the order they fall due. */
@Component
class Expiry {
    private static final String READER = "expiry";

    private final OrderMapper table;
    private final Orders orders;
    private final Sales sales;
    private final Ledger ledger;

    Expiry(OrderMapper table, Orders orders, Sales sales, Ledger ledger, Transactions transactions, Chores chores) {
        this.table = table;
        this.orders = orders;
        this.sales = sales;
        this.ledger = ledger;
        chores.add("expire holds", 4, table::salesWithHolds, sale -> transactions.call(() -> expireSome(sale)));
    }

    private boolean expireSome(SaleRef sale) {
        Terms terms = sales.share(sale);
        if (!terms.isOverdue(Instant.EPOCH)) {
            return false; // the operator has extended all holds
        }
        Instant heldBefore = terms.now().minusSeconds((long) terms.holdSeconds() + terms.graceSeconds());
        List<Entry> due =
                ledger.readOlder(sale, ledger.cursor(sale, READER).seq(), Kind.HELD, heldBefore, Change.MAX_ORDERS);
        if (due.isEmpty()) {
            return false;
        }
        ledger.moveCursor(sale, READER, new Position(due.getLast().seq() + 1, 0));
        var unpaid = table.lockHolds(Literals.numbers(
                due.stream().flatMap(entry -> entry.parsed().orders().stream()).toList()));
        if (!unpaid.isEmpty()) {
            orders.close(terms, unpaid, State.EXPIRED, true);
        }
        return true;
    }
}
