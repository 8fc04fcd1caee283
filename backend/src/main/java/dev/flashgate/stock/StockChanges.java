package dev.flashgate.stock;

import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Transactions;
import dev.flashgate.sale.OperatorLog;
import dev.flashgate.sale.Sale;
import dev.flashgate.sale.SaleReport;
import dev.flashgate.sale.Sales;
import dev.flashgate.sale.Terms;
import dev.flashgate.web.Flaw;
import dev.flashgate.web.Problem;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Adds or withdraws stock for an operator, once for each idempotency key. */
@Component
class StockChanges {
    /** A withdrawal is one transaction, and claims wait for it. */
    private static final int MAX_WITHDRAWAL = 100_000;

    private final StockMapper table;
    private final Stock stock;
    private final Sales sales;
    private final OperatorLog log;
    private final Transactions transactions;

    StockChanges(StockMapper table, Stock stock, Sales sales, OperatorLog log, Transactions transactions) {
        this.table = table;
        this.stock = stock;
        this.sales = sales;
        this.log = log;
        this.transactions = transactions;
    }

    SaleReport apply(SaleRef sale, String key, int delta) {
        return transactions.call(() -> {
            Terms terms = sales.lock(sale);
            Optional<Integer> earlier = table.earlierChange(sale.saleNo(), key);
            if (earlier.isEmpty()) {
                table.recordChange(sale.saleNo(), key, delta);
                log.record(sale, "stock", Map.of("delta", delta));
                if (delta > 0) {
                    add(terms, delta);
                } else {
                    withdraw(terms, -delta);
                }
            } else if (earlier.get() != delta) {
                throw new Problem(
                        422, "idempotency_conflict", "This Idempotency-Key was used with delta " + earlier.get() + ".");
            }
            return sales.report(sale);
        });
    }

    private void add(Terms terms, int count) {
        terms.requireNotOver();
        if (table.plan(terms.saleNo()).stock() + count > Sale.MAX_STOCK) {
            throw Problem.invalid("delta", Flaw.TOO_MUCH_STOCK, Sale.MAX_STOCK);
        }
        table.adjust(terms.saleNo(), count, 0, count);
        stock.makeChunk(terms);
    }

    private void withdraw(Terms terms, int count) {
        SaleReport before = sales.report(terms.ref());
        int available = before.free() + before.unprepared();
        if (count > available) {
            throw new Problem(409, "not_enough_free", "Only " + available + " units are free.");
        }
        int unmade = Math.min(count, before.unprepared());
        if (count - unmade > MAX_WITHDRAWAL) {
            throw Problem.invalid("delta", Flaw.TOO_LARGE_WITHDRAWAL, MAX_WITHDRAWAL);
        }
        table.adjust(terms.saleNo(), -count, 0, -unmade);
        stock.deleteFree(terms, count - unmade);
    }
}
