package dev.flashgate.extension;

import dev.flashgate.ledger.Change;
import dev.flashgate.ledger.Entry;
import dev.flashgate.ledger.Kind;
import dev.flashgate.ledger.Ledger;
import dev.flashgate.order.Expiry;
import dev.flashgate.outage.Downtime;
import dev.flashgate.outage.Outages;
import dev.flashgate.platform.Literals;
import dev.flashgate.sale.Terms;
import java.time.Instant;
import java.util.List;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.springframework.stereotype.Component;

/** Counts the holds whose deadline a change of terms moved. They are the oldest, so the ledger lists them first. */
@Component
class MovedHolds {
    /** @param firstSeq no earlier entry had an order that was still held */
    record Shift(Terms before, Terms after, Downtime downtime, long firstSeq) {
        boolean moves(Entry holds) {
            return !downtime.dueAt(before, holds.at(), before.holdsUntil())
                    .equals(downtime.dueAt(after, holds.at(), after.holdsUntil()));
        }
    }

    @Mapper
    interface Table {
        @Select("""
                SELECT COUNT(*) FROM orders FORCE INDEX (PRIMARY)
                WHERE order_id IN (${ids}) AND (state = 'held' OR COALESCE(confirmed_at, closed_at) > #{at})""")
        int heldAt(Literals ids, Instant at);
    }

    private final Table table;
    private final Ledger ledger;
    private final Outages outages;

    MovedHolds(Table table, Ledger ledger, Outages outages) {
        this.table = table;
        this.ledger = ledger;
        this.outages = outages;
    }

    /** The caller holds the sale's lock. */
    Shift note(Terms before, Terms after) {
        return new Shift(
                before,
                after,
                outages.now(),
                ledger.cursor(before.ref(), Expiry.READER).seq());
    }

    int count(Shift shift) {
        Instant at = shift.after.now();
        int count = 0;
        for (List<Entry> page = movedFrom(shift.firstSeq, shift);
                !page.isEmpty();
                page = movedFrom(page.getLast().seq() + 1, shift)) {
            List<Long> ids = page.stream()
                    .flatMap(entry -> entry.parsed().orders().stream())
                    .toList();
            count += table.heldAt(Literals.numbers(ids), at);
        }
        return count;
    }

    private List<Entry> movedFrom(long seq, Shift shift) {
        return ledger.readOlder(shift.after.ref(), seq, Kind.HELD, shift.after.now(), Change.MAX_SIZE).stream()
                .takeWhile(shift::moves)
                .toList();
    }
}
