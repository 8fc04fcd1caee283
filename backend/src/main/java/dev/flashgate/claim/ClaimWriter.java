package dev.flashgate.claim;

import dev.flashgate.eligibility.Bars;
import dev.flashgate.ledger.Change;
import dev.flashgate.ledger.Ledger;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.line.Lines;
import dev.flashgate.platform.Transactions;
import dev.flashgate.sale.Mode;
import dev.flashgate.sale.Sales;
import dev.flashgate.sale.Terms;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.stereotype.Component;

/** The MySQL half of a claim: one transaction for a batch. Running it again for the same reservations is safe. */
@Component
class ClaimWriter {
    private static final int MAX_SORTING_ATTEMPTS = 3;

    /** @param seq a ledger seq that covers every order in the outcomes */
    record Result(Map<String, Outcome> outcomes, List<Reservation.Unused> unused, long seq) {}

    private final ClaimRows rows;
    private final Sorting sorting;
    private final Sales sales;
    private final Ledger ledger;
    private final Bars bars;
    private final Lines lines;
    private final Transactions transactions;

    ClaimWriter(
            ClaimRows rows,
            Sorting sorting,
            Sales sales,
            Ledger ledger,
            Bars bars,
            Lines lines,
            Transactions transactions) {
        this.rows = rows;
        this.sorting = sorting;
        this.sales = sales;
        this.ledger = ledger;
        this.bars = bars;
        this.lines = lines;
        this.transactions = transactions;
    }

    /** Tries the whole batch in one UPDATE, and looks at each reservation only if MySQL objects. */
    Result commit(SaleRef sale, List<Reservation> reservations) {
        for (int attempt = 0; ; attempt++) {
            boolean trusting = attempt == 0;
            try {
                return transactions.call(() -> write(sales.share(sale), reservations, trusting));
            } catch (DataIntegrityViolationException | ClaimRows.RowTaken e) {
                if (attempt == MAX_SORTING_ATTEMPTS) {
                    throw e;
                }
            }
        }
    }

    private Result write(Terms terms, List<Reservation> reservations, boolean trusting) {
        Map<String, Outcome> refused = refused(terms, Reservation.buyers(reservations));
        Sorting.Sorted batch =
                trusting && refused.isEmpty() && Sorting.refusal(terms).isEmpty()
                        ? new Sorting.Sorted(reservations, List.of(), HashMap.newHashMap(reservations.size()))
                        : sorting.sort(terms, reservations, refused);
        if (batch.claimable().isEmpty()) {
            return new Result(batch.outcomes(), batch.unused(), ledger.head(terms.ref()));
        }
        List<String> winners = Reservation.buyers(batch.claimable());
        List<Change> changes = rows.claim(terms, winners, Reservation.baskets(batch.claimable()));
        if (terms.mode() == Mode.QUEUE) {
            lines.use(terms.ref(), winners);
        }
        batch.claimable()
                .forEach(won -> batch.outcomes()
                        .put(won.buyer(), new Outcome.Won(won.basket().orderId())));
        return new Result(batch.outcomes(), batch.unused(), ledger.append(terms.ref(), terms.now(), changes));
    }

    private Map<String, Outcome> refused(Terms terms, List<String> buyers) {
        var refused = new HashMap<String, Outcome>();
        if (terms.mode() == Mode.QUEUE) {
            lines.outOfTurn(terms.ref(), buyers).forEach(buyer -> refused.put(buyer, Outcome.NOT_YOUR_TURN));
        }
        bars.against(terms, buyers).forEach((buyer, bar) -> refused.put(buyer, Outcome.refused(bar)));
        return refused;
    }
}
