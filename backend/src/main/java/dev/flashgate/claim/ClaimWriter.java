package dev.flashgate.claim;

import static java.util.stream.Collectors.toMap;

import dev.flashgate.eligibility.Eligibility;
import dev.flashgate.id.OrderNumbers;
import dev.flashgate.ledger.Change;
import dev.flashgate.ledger.Kind;
import dev.flashgate.ledger.Ledger;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Literals;
import dev.flashgate.platform.Transactions;
import dev.flashgate.sale.Mode;
import dev.flashgate.sale.Sales;
import dev.flashgate.sale.Terms;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.stereotype.Component;

/** The MySQL half of a claim. Running it again for the same reservations is safe. */
@Component
public class ClaimWriter {
    private static final int MAX_SORTING_ATTEMPTS = 3;

    /** @param seq a ledger seq that covers every order in the outcomes */
    record Result(Map<String, Outcome> outcomes, List<Reservation.Unused> unused, long seq) {}

    /** Rolls back a batch that cannot be claimed as a whole. */
    private static final class Disagreement extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Disagreement() {
            super("Redis and MySQL disagree about a batch", null, false, false);
        }
    }

    private final ClaimMapper table;
    private final Sales sales;
    private final Ledger ledger;
    private final OrderNumbers orderNumbers;
    private final Eligibility eligibility;
    private final Transactions transactions;

    ClaimWriter(
            ClaimMapper table,
            Sales sales,
            Ledger ledger,
            OrderNumbers orderNumbers,
            Eligibility eligibility,
            Transactions transactions) {
        this.eligibility = eligibility;
        this.table = table;
        this.sales = sales;
        this.ledger = ledger;
        this.orderNumbers = orderNumbers;
        this.transactions = transactions;
    }

    /** Tries the whole batch in one UPDATE, and looks at each reservation only if MySQL objects. */
    Result commit(SaleRef sale, List<Reservation> reservations) {
        for (int attempt = 0; ; attempt++) {
            boolean trusting = attempt == 0;
            try {
                return transactions.call(() -> {
                    Terms terms = sales.share(sale);
                    Set<String> outsiders = eligibility.outsiders(
                            terms, reservations.stream().map(Reservation::buyer).toList());
                    return trusting && refusal(terms).isEmpty() && outsiders.isEmpty()
                            ? claim(terms, reservations, HashMap.newHashMap(reservations.size()), List.of())
                            : sortOutAndClaim(terms, reservations, outsiders);
                });
            } catch (DuplicateKeyException | Disagreement e) {
                if (attempt == MAX_SORTING_ATTEMPTS) {
                    throw e;
                }
            }
        }
    }

    /** Locks the rows within the caller's transaction, and returns those that are free. */
    public List<Long> lockFree(Terms terms, List<Long> ids) {
        return table.lockRows(terms.saleNo(), Literals.numbers(ids)).stream()
                .filter(ClaimWriter::isFree)
                .map(ClaimMapper.Row::orderId)
                .toList();
    }

    /** Claims locked rows for winners who were chosen by other means than speed. It must be the transaction's last step. */
    public void claimFor(Terms terms, List<String> buyers, List<Long> ids) {
        claim(
                terms,
                IntStream.range(0, ids.size())
                        .mapToObj(i -> new Reservation(buyers.get(i), ids.get(i)))
                        .toList(),
                new HashMap<>(),
                List.of());
    }

    Map<String, Outcome> liveOrders(SaleRef sale, List<String> buyers) {
        return table.liveOrders(sale.saleNo(), Literals.texts(buyers)).stream()
                .collect(toMap(ClaimMapper.Row::userId, row -> new Outcome.Had(row.orderId())));
    }

    private Result sortOutAndClaim(Terms terms, List<Reservation> reservations, Set<String> outsiders) {
        var ids =
                Literals.numbers(reservations.stream().map(Reservation::orderId).toList());
        Map<Long, ClaimMapper.Row> rows =
                table.lockRows(terms.saleNo(), ids).stream().collect(toMap(ClaimMapper.Row::orderId, row -> row));
        var outcomes = new HashMap<>(liveOrders(
                terms.ref(), reservations.stream().map(Reservation::buyer).toList()));
        var claimable = new ArrayList<Reservation>();
        var unused = new ArrayList<Reservation.Unused>();
        for (Reservation reservation : reservations) {
            // Removed, so that an id which Redis gave out twice counts as taken the second time.
            ClaimMapper.Row row = rows.remove(reservation.orderId());
            Outcome outcome = outcomes.containsKey(reservation.buyer())
                    ? outcomes.get(reservation.buyer())
                    : outsiders.contains(reservation.buyer())
                            ? Outcome.NOT_ELIGIBLE
                            : obstacle(terms, reservation, row);
            if (outcome == null) {
                claimable.add(reservation);
            } else {
                outcomes.put(reservation.buyer(), outcome);
                unused.add(new Reservation.Unused(reservation, isFree(row)));
            }
        }
        return claimable.isEmpty()
                ? new Result(outcomes, unused, ledger.head(terms.ref()))
                : claim(terms, claimable, outcomes, unused);
    }

    /** What keeps a buyer without a live order from the reserved row, if anything does. */
    private static @Nullable Outcome obstacle(Terms terms, Reservation reservation, ClaimMapper.@Nullable Row row) {
        if (row != null && row.userId().equals(reservation.buyer())) {
            return Outcome.PENDING; // claimed earlier and lapsed since; asking again starts afresh
        }
        return refusal(terms).orElse(isFree(row) ? null : Outcome.ROW_TAKEN);
    }

    private static Optional<Outcome> refusal(Terms terms) {
        return terms.mode() == Mode.DRAW
                ? Optional.of(Outcome.BY_DRAW)
                : terms.closure().map(Outcome::refused);
    }

    private static boolean isFree(ClaimMapper.@Nullable Row row) {
        return row != null && row.userId().equals("0");
    }

    private Result claim(
            Terms terms,
            List<Reservation> reservations,
            Map<String, Outcome> outcomes,
            List<Reservation.Unused> unused) {
        var ids = new ArrayList<Long>(reservations.size());
        var buyers = new ArrayList<String>(reservations.size());
        for (Reservation reservation : reservations) {
            ids.add(reservation.orderId());
            buyers.add(reservation.buyer());
            outcomes.put(reservation.buyer(), new Outcome.Won(reservation.orderId()));
        }
        boolean voucher = terms.price() == 0;
        int claimed = table.claim(
                terms.saleNo(),
                Literals.orderIdIn(ids),
                Literals.cases(reservations, Reservation::orderId, Reservation::buyer),
                ids.size(),
                Literals.time(terms.now()),
                Literals.time(terms.now().plusSeconds(terms.holdSeconds())),
                Literals.time(voucher ? terms.now() : null),
                Literals.rows(
                        reservations,
                        (row, each) -> row.number(terms.saleNo())
                                .number(each.orderId())
                                .text(each.buyer())));
        if (claimed != ids.size()) {
            throw new Disagreement();
        }
        Change change = voucher
                ? Change.of(Kind.GRANTED, ids, buyers, numbered(ids))
                : Change.of(Kind.HELD, ids, buyers, List.of());
        return new Result(outcomes, unused, ledger.append(terms.ref(), terms.now(), List.of(change)));
    }

    private List<Map<String, Object>> numbered(List<Long> ids) {
        return orderNumbers.assign(ids).stream()
                .map(number -> Map.<String, Object>of("orderNumber", number))
                .toList();
    }
}
