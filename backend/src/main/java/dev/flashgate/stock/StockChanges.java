package dev.flashgate.stock;

import static java.util.Objects.requireNonNullElse;

import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Transactions;
import dev.flashgate.sale.Catalog;
import dev.flashgate.sale.ItemUnits;
import dev.flashgate.sale.OperatorLog;
import dev.flashgate.sale.Sale;
import dev.flashgate.sale.SaleReport;
import dev.flashgate.sale.Sales;
import dev.flashgate.sale.Terms;
import dev.flashgate.web.Flaw;
import dev.flashgate.web.Problem;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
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

    /** @param itemId null in a sale without items */
    SaleReport apply(SaleRef sale, String key, @Nullable String itemId, int delta) {
        return transactions.call(() -> {
            Terms terms = sales.lockExisting(sale);
            Catalog catalog = sales.catalog(sale);
            var change = new StockMapper.StockChange(numberOf(catalog, itemId), delta);
            Optional<StockMapper.StockChange> earlier = table.earlierChange(sale.saleNo(), key);
            if (earlier.isEmpty()) {
                table.recordChange(sale.saleNo(), key, change);
                log.record(
                        sale,
                        "stock",
                        itemId == null
                                ? Map.of("delta", delta)
                                : new TreeMap<>(Map.of("delta", delta, "item", itemId)));
                if (delta > 0) {
                    add(terms, change.itemNo(), delta);
                } else {
                    withdraw(terms, change.itemNo(), -delta);
                }
            } else if (!earlier.get().equals(change)) {
                String item = earlier.get().itemNo() == change.itemNo() ? "" : " for another item";
                throw new Problem(
                        422,
                        "idempotency_conflict",
                        "This Idempotency-Key was used with delta "
                                + earlier.get().delta() + item + ".");
            }
            return sales.report(sale);
        });
    }

    private static int numberOf(Catalog catalog, @Nullable String itemId) {
        return catalog.items().stream()
                .filter(item -> item.id().equals(requireNonNullElse(itemId, "")))
                .findAny()
                .orElseThrow(() -> itemId == null
                        ? Problem.invalid("item", Flaw.REQUIRED)
                        : Problem.invalid("item", Flaw.NO_SUCH_ITEM, itemId))
                .itemNo();
    }

    private void add(Terms terms, int itemNo, int count) {
        terms.requireNotOver();
        if (table.plan(terms.saleNo()).stock() + count > Sale.MAX_STOCK) {
            throw Problem.invalid("delta", Flaw.TOO_MUCH_STOCK, Sale.MAX_STOCK);
        }
        table.adjust(terms.saleNo(), itemNo, count, 0, count);
        stock.makeChunk(terms);
    }

    private void withdraw(Terms terms, int itemNo, int count) {
        ItemUnits before = sales.units(terms.ref()).stream()
                .filter(item -> item.itemNo() == itemNo)
                .findAny()
                .orElseThrow();
        int available = before.free() + before.unprepared();
        if (count > available) {
            throw new Problem(409, "not_enough_free", "Only " + available + " units are free.");
        }
        int unmade = Math.min(count, before.unprepared());
        if (count - unmade > MAX_WITHDRAWAL) {
            throw Problem.invalid("delta", Flaw.TOO_LARGE_WITHDRAWAL, MAX_WITHDRAWAL);
        }
        table.adjust(terms.saleNo(), itemNo, -count, 0, -unmade);
        if (count > unmade) {
            stock.deleteFree(terms, Map.of(itemNo, count - unmade));
        }
    }
}
