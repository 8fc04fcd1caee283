package dev.flashgate.eligibility;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.flashgate.ledger.Change;
import dev.flashgate.ledger.Kind;
import dev.flashgate.ledger.Ledger;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Digests;
import dev.flashgate.platform.Faults;
import dev.flashgate.platform.Literals;
import dev.flashgate.platform.Transactions;
import dev.flashgate.sale.Deleted;
import dev.flashgate.sale.OperatorLog;
import dev.flashgate.sale.Sales;
import dev.flashgate.sale.Terms;
import dev.flashgate.web.Problem;
import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.springframework.context.event.EventListener;
import org.springframework.dao.DataAccessException;
import org.springframework.stereotype.Component;

/** Checks buyers against a sale's list, and replaces the list. A new one is stored beside the old, then switched to. */
@Component
public class Eligibility {
    /** An upload's own list, and the one that it is to replace, or 0. */
    private record Turn(int listNo, int listInForce) {}

    private static final int DELETE_CHUNK = 10_000;

    private final EligibilityMapper table;
    private final Sales sales;
    private final Ledger ledger;
    private final OperatorLog log;
    private final Transactions transactions;

    Eligibility(EligibilityMapper table, Sales sales, Ledger ledger, OperatorLog log, Transactions transactions) {
        this.table = table;
        this.sales = sales;
        this.ledger = ledger;
        this.log = log;
        this.transactions = transactions;
    }

    /** Those of the buyers whom the list in these terms leaves out. */
    public Set<String> outsiders(Terms terms, List<String> buyers) {
        if (terms.eligibleList() == null) {
            return Set.of();
        }
        // The exact spelling too, since release 0.1.0 stored addresses as they were written.
        var spellings = new HashSet<>(buyers);
        buyers.forEach(buyer -> spellings.add(LetterCase.folded(buyer)));
        var listed = new HashSet<>(table.listed(terms.saleNo(), terms.eligibleList(), Literals.texts(spellings)));
        return buyers.stream()
                .filter(buyer -> !listed.contains(buyer) && !listed.contains(LetterCase.folded(buyer)))
                .collect(toSet());
    }

    /** It counts as a later upload, so that one under way is dropped. */
    @EventListener
    void onDeleted(Deleted event) {
        Terms terms = event.terms();
        table.beginUpload(terms.saleNo());
        int listNo = table.latestUpload(terms.saleNo());
        switchTo(terms, listNo, 0);
        Transactions.afterCommit(() -> deleteLists(terms.ref(), listNo, listNo));
    }

    /** With no buyers, the sale is open to everyone again. Returns how many distinct ones there were. */
    int replace(SaleRef sale, Stream<String> buyers) {
        Turn turn = transactions.call(() -> {
            Terms terms = sales.lock(sale);
            terms.requireNotEnded();
            table.beginUpload(sale.saleNo());
            ledger.append(sale, terms.now(), List.of(Change.of(Kind.LIST_BEGUN, List.of(), List.of(), List.of())));
            return new Turn(table.latestUpload(sale.saleNo()), requireNonNullElse(terms.eligibleList(), 0));
        });
        // What uploads that were killed have left.
        deleteLists(sale, turn.listNo, turn.listInForce);
        try {
            int size = storeAndSwitch(sale, turn.listNo, buyers);
            deleteLists(sale, turn.listNo, turn.listNo);
            return size;
        } catch (Problem refusal) {
            deleteLists(sale, turn.listNo, turn.listInForce);
            throw refusal;
        }
    }

    /** What {@link #replace} would return. Millions of ids do not fit in memory, so it counts their hashes. */
    int preview(SaleRef sale, Stream<String> buyers) {
        sales.terms(sale).requireNotEnded();
        return (int) buyers.mapToLong(
                        buyer -> ByteBuffer.wrap(Digests.of("SHA-256", buyer)).getLong())
                .sorted()
                .distinct()
                .count();
    }

    private int storeAndSwitch(SaleRef sale, int listNo, Stream<String> buyers) {
        int size = buyers.gather(Gatherers.windowFixed(Change.MAX_SIZE))
                .mapToInt(chunk ->
                        transactions.call(() -> stage(requireStillWanted(sales.share(sale), listNo), listNo, chunk)))
                .sum();
        transactions.run(() -> {
            Terms terms = requireStillWanted(sales.lock(sale), listNo);
            log.record(sale, "eligibility", Map.of("buyers", size));
            switchTo(terms, listNo, size);
        });
        return size;
    }

    private void switchTo(Terms terms, int listNo, int size) {
        ledger.append(
                terms.ref(),
                terms.now(),
                List.of(Change.of(Kind.LIST_APPLIED, List.of(), List.of(), List.of(Map.of("size", size)))));
        sales.useEligibleList(terms.ref(), size == 0 ? null : listNo, size);
    }

    private int stage(Terms terms, int listNo, List<String> buyers) {
        int added = table.insert(Literals.rows(
                buyers,
                (row, buyer) -> row.number(terms.saleNo()).number(listNo).text(buyer)));
        ledger.append(terms.ref(), terms.now(), List.of(Change.of(Kind.LISTED, List.of(), buyers, List.of())));
        return added;
    }

    /** A draw is judged by the list that it had at its close, so none may come into force later. */
    private Terms requireStillWanted(Terms terms, int listNo) {
        terms.requireNotEnded();
        if (table.latestUpload(terms.saleNo()) != listNo) {
            throw new Problem(409, "superseded", "A later upload for this sale has begun, so this one was dropped.");
        }
        return terms;
    }

    /** Nothing reads these lists any more, so a failure here is left to the next upload. */
    private void deleteLists(SaleRef sale, int upTo, int kept) {
        try {
            int deleted;
            do {
                deleted = table.deleteLists(sale.saleNo(), upTo, kept, DELETE_CHUNK);
            } while (deleted == DELETE_CHUNK);
        } catch (DataAccessException e) {
            Faults.log("delete an old list of buyers", e);
        }
    }
}
