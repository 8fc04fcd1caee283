package dev.flashgate.draw;

import dev.flashgate.claim.ClaimRows;
import dev.flashgate.eligibility.Eligibility;
import dev.flashgate.ledger.Entry;
import dev.flashgate.ledger.Kind;
import dev.flashgate.ledger.Ledger;
import dev.flashgate.ledger.Position;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Literals;
import dev.flashgate.sale.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.springframework.stereotype.Component;

/** Pairs free units with the next ranks. Both places move in the claim's own transaction, so no rank is offered twice. */
@Component
class Allotment {
    private static final String READER = "allotment";
    private static final int BATCH = 500;

    private final DrawMapper table;
    private final Lists lists;
    private final ClaimRows claims;
    private final Ledger ledger;
    private final Eligibility eligibility;

    Allotment(DrawMapper table, Lists lists, ClaimRows claims, Ledger ledger, Eligibility eligibility) {
        this.table = table;
        this.lists = lists;
        this.claims = claims;
        this.ledger = ledger;
        this.eligibility = eligibility;
    }

    /** Says whether it got anywhere. The caller shares the sale's lock. */
    boolean offerSome(Terms terms) {
        SaleRef sale = terms.ref();
        Draw draw = table.lock(sale.saleNo());
        if (terms.isOver() || !terms.prepared() || terms.paused() || draw.offered() == draw.entries()) {
            return false;
        }
        List<String> next = lists.buyersAfter(sale, draw.offered());
        Set<String> outsiders = eligibility.outsiders(terms, next);
        List<String> eligible =
                next.stream().filter(buyer -> !outsiders.contains(buyer)).toList();
        if (eligible.isEmpty()) {
            moveOn(sale, next, outsiders);
            return true;
        }
        List<Long> units = takeUnits(sale, Math.min(BATCH, eligible.size()));
        List<Long> free = units.isEmpty() ? units : claims.lockFree(terms, units);
        if (!free.isEmpty()) {
            List<String> winners = eligible.subList(0, free.size());
            moveOn(sale, next.subList(0, next.indexOf(winners.getLast()) + 1), outsiders);
            ledger.append(sale, terms.now(), List.of(claims.claim(terms, winners, free)));
        }
        return !units.isEmpty();
    }

    /** These ranks have had their turn. Those who are not on the sale's list get nothing. */
    private void moveOn(SaleRef sale, List<String> ranks, Set<String> outsiders) {
        List<String> passedOver = ranks.stream().filter(outsiders::contains).toList();
        if (!passedOver.isEmpty()) {
            table.passOver(Literals.rows(
                    passedOver, (row, buyer) -> row.number(sale.saleNo()).text(buyer)));
        }
        table.addOffered(sale.saleNo(), ranks.size(), passedOver.size());
    }

    /** The ledger lists every row as it is made, so free ones are found without an index. Some may be withdrawn by now. */
    private List<Long> takeUnits(SaleRef sale, int count) {
        Position place = ledger.cursor(sale, READER);
        var ids = new ArrayList<Long>();
        for (Entry entry :
                ledger.readOlder(sale, place.seq(), Kind.STOCKED, Ledger.END_OF_TIME, place.line() + count)) {
            int from = entry.seq() == place.seq() ? place.line() : 0;
            int to = Math.min(entry.size(), from + count - ids.size());
            ids.addAll(entry.parsed().orders().subList(from, to));
            place = to == entry.size() ? new Position(entry.seq() + 1, 0) : new Position(entry.seq(), to);
        }
        ledger.moveCursor(sale, READER, place);
        return ids;
    }
}
