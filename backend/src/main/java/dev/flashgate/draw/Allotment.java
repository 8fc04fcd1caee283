package dev.flashgate.draw;

import dev.flashgate.claim.ClaimWriter;
import dev.flashgate.ledger.Entry;
import dev.flashgate.ledger.Kind;
import dev.flashgate.ledger.Ledger;
import dev.flashgate.ledger.Position;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.sale.Terms;
import java.util.ArrayList;
import java.util.List;
import org.springframework.stereotype.Component;

/** Pairs free units with the next ranks. Both places move in the claim's own transaction, so no rank is offered twice. */
@Component
class Allotment {
    private static final String READER = "allotment";
    private static final int BATCH = 500;

    private final DrawMapper table;
    private final Lists lists;
    private final ClaimWriter claims;
    private final Ledger ledger;

    Allotment(DrawMapper table, Lists lists, ClaimWriter claims, Ledger ledger) {
        this.table = table;
        this.lists = lists;
        this.claims = claims;
        this.ledger = ledger;
    }

    /** Says whether it got anywhere. The caller shares the sale's lock. */
    boolean offerSome(Terms terms) {
        SaleRef sale = terms.ref();
        Draw draw = table.lock(sale.saleNo());
        if (terms.isOver() || !terms.prepared() || terms.paused() || draw.offered() == draw.entries()) {
            return false;
        }
        List<String> next = lists.buyersAfter(sale, draw.offered());
        List<Long> free = takeUnits(sale, Math.min(BATCH, next.size()));
        if (free.isEmpty()) {
            return false;
        }
        free = claims.lockFree(terms, free);
        if (!free.isEmpty()) {
            table.addOffered(sale.saleNo(), free.size());
            claims.claimFor(terms, next.subList(0, free.size()), free);
        }
        return true;
    }

    /** The ledger lists every row as it is made, so free ones are found without an index. Some may be withdrawn by now. */
    private List<Long> takeUnits(SaleRef sale, int count) {
        Position place = ledger.cursor(sale, READER);
        var ids = new ArrayList<Long>();
        for (Entry entry :
                ledger.readOlder(sale, place.seq(), Kind.STOCKED, Ledger.END_OF_TIME, place.item() + count)) {
            int from = entry.seq() == place.seq() ? place.item() : 0;
            int to = Math.min(entry.size(), from + count - ids.size());
            ids.addAll(entry.parsed().orders().subList(from, to));
            place = to == entry.size() ? new Position(entry.seq() + 1, 0) : new Position(entry.seq(), to);
        }
        ledger.moveCursor(sale, READER, place);
        return ids;
    }
}
