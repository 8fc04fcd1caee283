package dev.flashgate.ledger;

import dev.flashgate.platform.Json;
import dev.flashgate.platform.Literals;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.ToLongFunction;

/** What one transaction adds to one sale's ledger, before its entries have their numbers. */
record Appending(SaleRef sale, List<Entry> entries, Move total, SortedMap<Integer, Move> byItem) {
    private record Line(int saleNo, Entry entry) {}

    private record ItemMove(int saleNo, int item, Move move) {}

    static Appending of(Recording recording) {
        Move total = Move.NONE;
        var byItem = new TreeMap<Integer, Move>();
        var entries = new ArrayList<Entry>();
        for (Change change : recording.changes()) {
            Change.Payload payload = change.payload();
            total = total.plus(change.kind().move(payload.units()));
            payload.unitsByItem()
                    .forEach((item, units) -> byItem.merge(item, change.kind().move(units), Move::plus));
            entries.add(new Entry(0, change.kind(), recording.at(), payload.size(), Json.write(payload)));
        }
        byItem.values().removeIf(Move.NONE::equals);
        return new Appending(recording.sale(), entries, total, byItem);
    }

    /** The pieces of the statements that move the heads. MyBatis would search a record for each accessor every time. */
    static Map<String, Literals> sql(List<Appending> all) {
        var items = new ArrayList<ItemMove>();
        for (Appending each : all) {
            each.byItem.forEach((item, move) -> items.add(new ItemMove(each.sale.saleNo(), item, move)));
        }
        ToLongFunction<Appending> saleNo = each -> each.sale.saleNo();
        return Map.of(
                "saleNos",
                SaleRef.numbersOf(all.stream().map(Appending::sale).toList()),
                "entries",
                Literals.bySale(all, saleNo, each -> each.entries.size()),
                "free",
                Literals.bySale(all, saleNo, each -> each.total.free()),
                "held",
                Literals.bySale(all, saleNo, each -> each.total.held()),
                "confirmed",
                Literals.bySale(all, saleNo, each -> each.total.confirmed()),
                "at",
                Literals.time(all.getFirst().entries.getFirst().at()),
                "items",
                Literals.rows(
                        items,
                        (row, each) -> row.number(each.saleNo)
                                .number(each.item)
                                .number(each.move.free())
                                .number(each.move.held())
                                .number(each.move.confirmed())));
    }

    static Literals rows(Map<SaleRef, List<Entry>> numbered) {
        return rows(numbered, Literals::number);
    }

    /** For a statement that follows the one which moved the head. */
    Literals rowsUpToNewHead() {
        return rows(Map.of(sale, numbered(0)), Literals::fromLastInsertId);
    }

    private static Literals rows(Map<SaleRef, List<Entry>> numbered, BiFunction<Literals, Long, Literals> writeSeq) {
        var lines = new ArrayList<Line>();
        numbered.forEach((sale, entries) -> entries.forEach(entry -> lines.add(new Line(sale.saleNo(), entry))));
        return Literals.rows(
                lines,
                (row, line) -> writeSeq.apply(row.number(line.saleNo), line.entry.seq())
                        .text(Json.name(line.entry.kind()))
                        .instant(line.entry.at())
                        .number(line.entry.size())
                        .text(line.entry.payload()));
    }

    /** The entries as they are stored, with the last at this seq. */
    List<Entry> numbered(long head) {
        var numbered = new ArrayList<Entry>(entries.size());
        for (Entry entry : entries) {
            long seq = head - entries.size() + numbered.size() + 1;
            numbered.add(new Entry(seq, entry.kind(), entry.at(), entry.size(), entry.payload()));
        }
        return numbered;
    }
}
