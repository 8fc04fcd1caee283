package dev.flashgate.claim;

import static java.util.stream.Collectors.toMap;

import dev.flashgate.ledger.Basket;
import dev.flashgate.platform.Literals;
import dev.flashgate.sale.Sales;
import dev.flashgate.sale.Status;
import dev.flashgate.sale.Terms;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Sorts a batch that MySQL would not take whole into the reservations that can be claimed and those that cannot. */
@Component
class Sorting {
    /** @param outcomes for the buyers of the unused reservations */
    record Sorted(List<Reservation> claimable, List<Reservation.Unused> unused, Map<String, Outcome> outcomes) {}

    private final ClaimMapper table;
    private final ClaimRows claimRows;

    private final Sales sales;

    Sorting(ClaimMapper table, ClaimRows claimRows, Sales sales) {
        this.sales = sales;
        this.table = table;
        this.claimRows = claimRows;
    }

    /** Why the sale takes no claim at all. */
    static Optional<Outcome> refusal(Terms terms) {
        return Status.refusalOfClaims(terms).map(Outcome.Other::new);
    }

    /** Locks the reserved rows. */
    Sorted sort(Terms terms, List<Reservation> reservations, Map<String, Outcome> refused) {
        List<Long> ids = Basket.rowsOf(Reservation.baskets(reservations)).stream()
                .map(Basket.Row::id)
                .toList();
        Map<Long, ClaimMapper.Row> rows = table.lockRows(terms.saleNo(), Literals.numbers(ids)).stream()
                .collect(toMap(ClaimMapper.Row::orderId, row -> row));
        var sorted = new Sorted(new ArrayList<>(), new ArrayList<>(), new HashMap<>(refused));
        claimRows
                .liveOrders(terms.ref(), Reservation.buyers(reservations))
                .forEach((buyer, orderId) -> sorted.outcomes.put(buyer, new Outcome.Had(orderId)));
        for (Reservation reservation : reservations) {
            ClaimMapper.Row first = rows.get(reservation.basket().orderId());
            var freeIds = new HashSet<Long>();
            for (Basket.Row reserved : reservation.basket().rows()) {
                // Removed, so that an id which Redis gave out twice counts as taken the second time.
                ClaimMapper.Row row = rows.remove(reserved.id());
                if (row != null && row.isFree() && row.itemNo() == reserved.item()) {
                    freeIds.add(row.orderId());
                }
            }
            obstacle(terms, reservation, first, freeIds)
                    .ifPresent(outcome -> sorted.outcomes.putIfAbsent(reservation.buyer(), outcome));
            if (sorted.outcomes.containsKey(reservation.buyer())) {
                sorted.unused.add(new Reservation.Unused(reservation, freeIds));
            } else {
                sorted.claimable.add(reservation);
            }
        }
        return sorted;
    }

    /** What keeps a buyer without a live order from the reserved rows, if anything does. */
    private Optional<Outcome> obstacle(
            Terms terms, Reservation reservation, ClaimMapper.@Nullable Row first, Set<Long> freeIds) {
        Basket basket = reservation.basket();
        if (first != null && first.userId().equals(reservation.buyer())) {
            return Optional.of(Outcome.PENDING); // claimed earlier and lapsed since; asking again starts afresh
        } else if (!sales.catalog(terms.ref()).allows(basket.wish())) {
            return Optional.of(Outcome.INVALID);
        }
        return refusal(terms)
                .or(() -> freeIds.size() == basket.rows().size() ? Optional.empty() : Optional.of(Outcome.ROW_TAKEN));
    }
}
