package dev.flashgate.stock;

import dev.flashgate.id.OrderIds;
import dev.flashgate.ledger.Change;
import dev.flashgate.ledger.Kind;
import dev.flashgate.ledger.Ledger;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Chores;
import dev.flashgate.platform.Literals;
import dev.flashgate.platform.Transactions;
import dev.flashgate.sale.Sales;
import dev.flashgate.sale.Terms;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;

/** Makes free order rows: a new sale's in chunks that survive a restart, and returned units' at once. */
@Component
public class Stock {
    /** The new ids, and the changes that the caller appends to the ledger. */
    public record Reissued(List<Long> ids, List<Change> changes) {}

    private final StockMapper table;
    private final Sales sales;
    private final OrderIds orderIds;
    private final Ledger ledger;
    private final FreeRows freeRows;

    Stock(
            StockMapper table,
            Sales sales,
            OrderIds orderIds,
            Ledger ledger,
            Transactions transactions,
            Chores chores,
            FreeRows freeRows) {
        this.table = table;
        this.sales = sales;
        this.orderIds = orderIds;
        this.ledger = ledger;
        this.freeRows = freeRows;
        chores.add("prepare units", 2, table::unfinished, sale -> transactions.call(() -> makeChunk(sales.lock(sale))));
    }

    /** Puts units back on sale under new ids. The caller appends the change to the ledger. */
    public Change renew(SaleRef sale, List<Unit> returned) {
        return insertFree(
                sale,
                returned.stream()
                        .map(unit -> new Unit(unit.unitNo(), unit.generation() + 1))
                        .toList());
    }

    /**
     * Gives up to this many free units new ids, for the caller to claim. Nobody can have reserved a new id, or have had it
     * before a backup was restored. The caller holds the sale's lock.
     */
    public Reissued reissueFree(Terms terms, int most) {
        int count = Math.min(most, sales.report(terms.ref()).free());
        if (count == 0) {
            return new Reissued(List.of(), List.of());
        }
        List<StockMapper.FreeRow> rows = freeRows.find(terms.ref(), count);
        Change withdrawn = delete(rows);
        Change stocked = renew(
                terms.ref(),
                rows.stream()
                        .map(row -> new Unit(row.unitNo(), row.generation()))
                        .toList());
        return new Reissued(stocked.payload().orders(), List.of(withdrawn, stocked));
    }

    /** Takes units that will not come back off the books. The caller holds the sale's lock. */
    public void writeOff(SaleRef sale, int count) {
        table.adjust(sale.saleNo(), -count, 0, 0);
    }

    /** Says whether more units are waiting. The caller holds the sale's lock. */
    boolean makeChunk(Terms terms) {
        if (terms.isOver()) {
            return false;
        }
        StockMapper.Plan plan = table.plan(terms.saleNo());
        if (plan.restored()) {
            unmakeChunk(terms);
            return true;
        }
        int count = Math.min(plan.unitsToMake(), Change.MAX_SIZE);
        if (count > 0) {
            var units = IntStream.rangeClosed(1, count)
                    .mapToObj(n -> new Unit(plan.unitsMade() + n, 0))
                    .toList();
            table.adjust(terms.saleNo(), 0, count, -count);
            ledger.append(terms.ref(), terms.now(), List.of(insertFree(terms.ref(), units)));
        }
        boolean more = count < plan.unitsToMake();
        if (!more && !terms.prepared()) {
            sales.markPrepared(terms.ref());
        }
        return more;
    }

    /** Deletes up to this many free rows, and returns how many. The caller holds the sale's lock. */
    int deleteFree(Terms terms, int most) {
        List<StockMapper.FreeRow> free = most == 0 ? List.of() : freeRows.find(terms.ref(), most);
        if (!free.isEmpty()) {
            ledger.append(
                    terms.ref(),
                    terms.now(),
                    free.stream()
                            .gather(Gatherers.windowFixed(Change.MAX_SIZE))
                            .map(this::delete)
                            .toList());
        }
        return free.size();
    }

    /** A backup's free ids may be those of lost orders, whose payments must never confirm another buyer's. */
    private void unmakeChunk(Terms terms) {
        int deleted = deleteFree(terms, Change.MAX_SIZE);
        table.adjust(terms.saleNo(), 0, 0, deleted);
        if (deleted < Change.MAX_SIZE) {
            table.clearRestored(terms.saleNo());
        }
        sales.recordDefinition(terms.ref());
    }

    private Change delete(List<StockMapper.FreeRow> rows) {
        List<Long> ids = rows.stream().map(StockMapper.FreeRow::orderId).toList();
        if (table.deleteFree(Literals.numbers(ids)) != ids.size()) {
            throw new IllegalStateException("a free row changed under the sale's lock");
        }
        return Change.of(Kind.WITHDRAWN, ids);
    }

    private Change insertFree(SaleRef sale, List<Unit> units) {
        List<Long> ids = orderIds.next(units.size());
        Iterator<Long> id = ids.iterator();
        table.insertFree(Literals.rows(
                units,
                (row, unit) -> row.number(id.next())
                        .number(sale.saleNo())
                        .number(unit.unitNo())
                        .number(unit.generation())));
        return Change.of(Kind.STOCKED, ids);
    }
}
