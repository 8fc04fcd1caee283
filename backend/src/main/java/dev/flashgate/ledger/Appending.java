package dev.flashgate.ledger;

import dev.flashgate.platform.Json;
import dev.flashgate.platform.Literals;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToLongFunction;

/** What one transaction adds to one sale's ledger, before its entries have their numbers. */
record Appending(SaleRef sale, List<Entry> entries, Move total, SortedMap<Integer, Move> byItem) {
    /** The pieces of the statements that store several. */
    record Sql(
            Literals saleNos,
            Literals entries,
            Literals free,
            Literals held,
            Literals confirmed,
            Literals at,
            Literals rows,
            Literals items) {}

    private record Line(int saleNo, int behindHead, Entry entry) {}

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

    static Sql sql(List<Appending> all) {
        var lines = new ArrayList<Line>();
        var items = new ArrayList<ItemMove>();
        for (Appending each : all) {
            int behindHead = each.entries.size();
            for (Entry entry : each.entries) {
                lines.add(new Line(each.sale.saleNo(), --behindHead, entry));
            }
            each.byItem.forEach((item, move) -> items.add(new ItemMove(each.sale.saleNo(), item, move)));
        }
        ToLongFunction<Appending> saleNo = each -> each.sale.saleNo();
        return new Sql(
                SaleRef.numbersOf(all.stream().map(Appending::sale).toList()),
                Literals.bySale(all, saleNo, each -> each.entries.size()),
                Literals.bySale(all, saleNo, each -> each.total.free()),
                Literals.bySale(all, saleNo, each -> each.total.held()),
                Literals.bySale(all, saleNo, each -> each.total.confirmed()),
                Literals.time(lines.getFirst().entry.at()),
                Literals.rows(
                        lines,
                        (row, line) -> row.number(line.saleNo)
                                .behindHead(line.saleNo, line.behindHead)
                                .text(Json.name(line.entry.kind()))
                                .instant(line.entry.at())
                                .number(line.entry.size())
                                .text(line.entry.payload())),
                Literals.rows(
                        items,
                        (row, each) -> row.number(each.saleNo)
                                .number(each.item)
                                .number(each.move.free())
                                .number(each.move.held())
                                .number(each.move.confirmed())));
    }

    /** The entries as they were stored, with the last at this seq. */
    List<Entry> numbered(long head) {
        var numbered = new ArrayList<Entry>(entries.size());
        for (Entry entry : entries) {
            long seq = head - entries.size() + numbered.size() + 1;
            numbered.add(new Entry(seq, entry.kind(), entry.at(), entry.size(), entry.payload()));
        }
        return numbered;
    }
}
