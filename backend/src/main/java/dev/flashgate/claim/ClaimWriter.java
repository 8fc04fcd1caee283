package dev.flashgate.claim;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.flashgate.eligibility.Bar;
import dev.flashgate.eligibility.Bars;
import dev.flashgate.ledger.Basket;
import dev.flashgate.ledger.Ledger;
import dev.flashgate.ledger.Recording;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.line.Lines;
import dev.flashgate.platform.Transactions;
import dev.flashgate.sale.Lock;
import dev.flashgate.sale.Mode;
import dev.flashgate.sale.Sale;
import dev.flashgate.sale.Sales;
import dev.flashgate.sale.Terms;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.stereotype.Component;

/** The MySQL half of a claim: one transaction for a batch. Running it again for the same reservations is safe. */
@Component
class ClaimWriter {
    private static final int MAX_SORTING_ATTEMPTS = 3;

    /** @param seq a ledger seq that covers every order in the outcomes */
    record Result(Map<String, Outcome> outcomes, List<Reservation.Unused> unused, long seq) {}

    /** Where MySQL has objected to a batch. In the others, as in most opening rushes, probably nobody is barred. */
    private final Set<SaleRef> contested = ConcurrentHashMap.newKeySet();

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

    /** Tries all sales' batches in one UPDATE, and looks at each reservation only if MySQL objects. */
    Map<SaleRef, Result> commit(List<Reservations.Batch> batches, Lock lock) {
        for (int attempt = 0; ; attempt++) {
            boolean trusting = attempt == 0;
            try {
                return transactions.call(() -> write(batches, lock, trusting));
            } catch (DataIntegrityViolationException | ClaimRows.RowTaken e) {
                batches.forEach(batch -> contested.add(batch.sale()));
                if (attempt == MAX_SORTING_ATTEMPTS) {
                    throw e;
                }
            }
        }
    }

    private Map<SaleRef, Result> write(List<Reservations.Batch> batches, Lock lock, boolean trusting) {
        Map<SaleRef, Sale> locked =
                sales.read(batches.stream().map(Reservations.Batch::sale).toList(), lock);
        Map<SaleRef, Result> results = HashMap.newHashMap(batches.size());
        var asking = new ArrayList<Bars.Asking>();
        Map<SaleRef, List<Reservation>> reserved = HashMap.newHashMap(batches.size());
        for (Reservations.Batch batch : batches) {
            Sale sale = locked.get(batch.sale());
            if (sale == null) {
                results.put(batch.sale(), untouched(batch.reservations()));
            } else {
                asking.add(new Bars.Asking(sale.terms(), Reservation.buyers(batch.reservations())));
                reserved.put(batch.sale(), batch.reservations());
            }
        }

        Map<SaleRef, Sorting.Sorted> sorted = HashMap.newHashMap(asking.size());
        var claims = new ArrayList<ClaimRows.Claim>();
        boolean checks = !asking.stream().map(Bars.Asking::terms).allMatch(this::seemsOpenToAll);
        Iterator<Map<String, Bar>> barred =
                bars.against(checks ? asking : List.of()).iterator();
        for (Bars.Asking each : asking) {
            Terms terms = each.terms();
            Sorting.Sorted batch =
                    sort(terms, requireNonNull(reserved.get(terms.ref())), checks ? barred.next() : Map.of(), trusting);
            sorted.put(terms.ref(), batch);
            if (!batch.claimable().isEmpty()) {
                claims.add(new ClaimRows.Claim(
                        terms, Reservation.buyers(batch.claimable()), Reservation.baskets(batch.claimable()), checks));
            }
        }

        Map<SaleRef, Long> heads = store(claims);
        sorted.forEach((sale, batch) -> {
            batch.claimable()
                    .forEach(won -> batch.outcomes()
                            .put(won.buyer(), new Outcome.Won(won.basket().orderId())));
            long seq = requireNonNullElseGet(heads.get(sale), () -> ledger.head(sale));
            results.put(sale, new Result(batch.outcomes(), batch.unused(), seq));
        });
        return results;
    }

    /** Looking up each buyer's bars is a tenth of a win's cost, and the claim itself can see that there are none. */
    private boolean seemsOpenToAll(Terms terms) {
        return !contested.contains(terms.ref())
                && terms.mode() != Mode.QUEUE
                && terms.eligibleList() == null
                && Sorting.refusal(terms).isEmpty();
    }

    private Sorting.Sorted sort(
            Terms terms, List<Reservation> reservations, Map<String, Bar> barred, boolean trusting) {
        var refused = new HashMap<String, Outcome>();
        if (terms.mode() == Mode.QUEUE) {
            lines.outOfTurn(terms.ref(), Reservation.buyers(reservations))
                    .forEach(buyer -> refused.put(buyer, Outcome.NOT_YOUR_TURN));
        }
        barred.forEach((buyer, bar) -> refused.put(buyer, Outcome.refused(bar)));
        return trusting && refused.isEmpty() && Sorting.refusal(terms).isEmpty()
                ? new Sorting.Sorted(reservations, List.of(), HashMap.newHashMap(reservations.size()))
                : sorting.sort(terms, reservations, refused);
    }

    private Map<SaleRef, Long> store(List<ClaimRows.Claim> claims) {
        Collection<Recording> recordings = rows.claim(claims);
        claims.stream()
                .filter(claim -> claim.terms().mode() == Mode.QUEUE)
                .forEach(claim -> lines.use(claim.terms().ref(), claim.buyers()));
        return ledger.append(recordings);
    }

    /** Should another backend replay these meanwhile, its ledger entry takes the ids off the list again. */
    private static Result untouched(List<Reservation> reservations) {
        return new Result(
                reservations.stream().collect(toMap(Reservation::buyer, _ -> Outcome.LOCKED)),
                reservations.stream()
                        .map(each -> new Reservation.Unused(
                                each,
                                each.basket().rows().stream()
                                        .map(Basket.Row::id)
                                        .collect(toSet())))
                        .toList(),
                0);
    }
}
