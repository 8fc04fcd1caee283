package dev.flashgate.stock;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingInt;

import dev.flashgate.id.OrderIds;
import dev.flashgate.ledger.Basket;
import dev.flashgate.ledger.Change;
import dev.flashgate.ledger.Kind;
import dev.flashgate.ledger.Ledger;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.ledger.Wish;
import dev.flashgate.platform.Chores;
import dev.flashgate.platform.Json;
import dev.flashgate.platform.Literals;
import dev.flashgate.platform.Transactions;
import dev.flashgate.sale.Deleted;
import dev.flashgate.sale.ItemUnits;
import dev.flashgate.sale.Sales;
import dev.flashgate.sale.Terms;
import dev.flashgate.sale.Unstocking;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Makes free order rows: a new sale's in chunks that survive a restart, and returned units' at once. */
@Component
public class Stock {
    /** The new rows, and the changes that the caller appends to the ledger. */
    public record Reissued(List<Basket> baskets, List<Change> changes) {}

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

    /** Puts these rows' units back on sale under new ids. The caller appends the changes to the ledger. */
    public List<Change> renew(SaleRef sale, List<Basket.Row> returned) {
        String units = table.unitsOf(
                Literals.orderIdIn(returned.stream().map(Basket.Row::id).toList()));
        List<Unit> next = Stream.of(Json.MAPPER.readValue(units, int[][].class))
                .map(unit -> new Unit(unit[0], unit[1], unit[2]).next())
                .toList();
        return Change.ofRows(Kind.STOCKED, insertFree(sale, next));
    }

    /** Free rows for wishes that the supply covers. The caller keeps others from taking them. */
    public List<Basket> pick(SaleRef sale, List<Wish> wishes) {
        return Basket.deal(
                wishes,
                freeRows.find(sale, Wish.counts(wishes)).stream()
                        .map(StockMapper.FreeRow::row)
                        .toList());
    }

    /**
     * The same under new ids. Nobody can have reserved a new id, or have had it before a backup was restored. The caller
     * holds the sale's lock.
     */
    public Reissued reissue(SaleRef sale, List<Wish> wishes) {
        List<StockMapper.FreeRow> old = freeRows.find(sale, Wish.counts(wishes));
        var changes = new ArrayList<>(delete(old));
        List<Basket.Row> rows =
                insertFree(sale, old.stream().map(row -> row.unit().next()).toList());
        changes.addAll(Change.ofRows(Kind.STOCKED, rows));
        return new Reissued(Basket.deal(wishes, rows), changes);
    }

    /** Takes units that will not come back off the books. The caller holds the sale's lock. */
    public void writeOff(SaleRef sale, List<Basket.Row> rows) {
        rows.stream()
                .collect(groupingBy(Basket.Row::item, summingInt(_ -> 1)))
                .forEach((item, count) -> table.adjust(sale.saleNo(), item, -count, 0, 0));
    }

    @EventListener
    void onUnstocking(Unstocking event) {
        table.remakeUnits(event.terms().saleNo());
        // First, so that Redis never shows the emptied sale as sold out.
        sales.recordDefinition(event.terms().ref());
        unmakeChunk(event.terms());
    }

    @EventListener
    void onDeleted(Deleted event) {
        table.forgetChanges(event.terms().saleNo());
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
        var units = new ArrayList<Unit>();
        chunkOf(terms.ref(), ItemUnits::unprepared).forEach((item, count) -> {
            table.adjust(terms.saleNo(), item, 0, count, -count);
            for (int n = 0; n < count; n++) {
                units.add(new Unit(plan.unitsMade() + units.size() + 1, 0, item));
            }
        });
        if (!units.isEmpty()) {
            ledger.append(terms.ref(), terms.now(), Change.ofRows(Kind.STOCKED, insertFree(terms.ref(), units)));
        }
        boolean more = units.size() < plan.unitsToMake();
        if (!more && !terms.prepared()) {
            sales.markPrepared(terms.ref());
        }
        return more;
    }

    /** Deletes up to so many free rows of each item, and returns them. The caller holds the sale's lock. */
    List<StockMapper.FreeRow> deleteFree(Terms terms, Map<Integer, Integer> counts) {
        List<StockMapper.FreeRow> free = freeRows.find(terms.ref(), counts);
        if (!free.isEmpty()) {
            ledger.append(terms.ref(), terms.now(), delete(free));
        }
        return free;
    }

    /** For a correction, and after a restore: a backup's free ids may be those of lost orders, whose payments must never confirm another buyer's. */
    private void unmakeChunk(Terms terms) {
        List<StockMapper.FreeRow> deleted = deleteFree(terms, chunkOf(terms.ref(), ItemUnits::free));
        deleted.stream()
                .collect(groupingBy(StockMapper.FreeRow::itemNo, summingInt(_ -> 1)))
                .forEach((item, count) -> table.adjust(terms.saleNo(), item, 0, 0, count));
        if (deleted.isEmpty()) {
            table.clearRestored(terms.saleNo());
        }
        sales.recordDefinition(terms.ref());
    }

    /** As many of these units as fit in one ledger entry, by item. */
    private Map<Integer, Integer> chunkOf(SaleRef sale, ToIntFunction<ItemUnits> which) {
        var chunk = new TreeMap<Integer, Integer>();
        int room = Change.MAX_SIZE;
        for (ItemUnits item : sales.units(sale)) {
            int count = Math.min(room, which.applyAsInt(item));
            if (count > 0) {
                chunk.put(item.itemNo(), count);
                room -= count;
            }
        }
        return chunk;
    }

    private List<Change> delete(List<StockMapper.FreeRow> rows) {
        List<Change> changes = Change.ofRows(
                Kind.WITHDRAWN, rows.stream().map(StockMapper.FreeRow::row).toList());
        for (Change change : changes) {
            List<Long> ids = change.payload().orders();
            if (table.deleteFree(Literals.numbers(ids)) != ids.size()) {
                throw new IllegalStateException("a free row changed under the sale's lock");
            }
        }
        return changes;
    }

    private List<Basket.Row> insertFree(SaleRef sale, List<Unit> units) {
        Iterator<Long> ids = orderIds.next(units.size()).iterator();
        var rows = new ArrayList<Basket.Row>(units.size());
        table.insertFree(Literals.rows(units, (row, unit) -> {
            rows.add(new Basket.Row(ids.next(), unit.itemNo()));
            row.number(rows.getLast().id())
                    .number(sale.saleNo())
                    .number(unit.unitNo())
                    .number(unit.generation())
                    .number(unit.itemNo());
        }));
        return rows;
    }
}
