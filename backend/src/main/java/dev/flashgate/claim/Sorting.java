package dev.flashgate.claim;

import static java.util.stream.Collectors.toMap;

import dev.flashgate.platform.Literals;
import dev.flashgate.sale.Status;
import dev.flashgate.sale.Terms;
import java.util.ArrayList;
import java.util.HashMap;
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

    Sorting(ClaimMapper table, ClaimRows claimRows) {
        this.table = table;
        this.claimRows = claimRows;
    }

    /** Why the sale takes no claim at all. */
    static Optional<Outcome> refusal(Terms terms) {
        return Status.refusalOfClaims(terms).map(Outcome.Other::new);
    }

    /** Locks the reserved rows. */
    Sorted sort(Terms terms, List<Reservation> reservations, Set<String> outsiders) {
        Map<Long, ClaimMapper.Row> rows =
                table.lockRows(terms.saleNo(), Literals.numbers(Reservation.ids(reservations))).stream()
                        .collect(toMap(ClaimMapper.Row::orderId, row -> row));
        var sorted = new Sorted(new ArrayList<>(), new ArrayList<>(), new HashMap<>());
        outsiders.forEach(buyer -> sorted.outcomes.put(buyer, Outcome.NOT_ELIGIBLE));
        claimRows
                .liveOrders(terms.ref(), Reservation.buyers(reservations))
                .forEach((buyer, orderId) -> sorted.outcomes.put(buyer, new Outcome.Had(orderId)));
        for (Reservation reservation : reservations) {
            // Removed, so that an id which Redis gave out twice counts as taken the second time.
            ClaimMapper.Row row = rows.remove(reservation.orderId());
            obstacle(terms, reservation, row)
                    .ifPresent(outcome -> sorted.outcomes.putIfAbsent(reservation.buyer(), outcome));
            if (sorted.outcomes.containsKey(reservation.buyer())) {
                sorted.unused.add(new Reservation.Unused(reservation, row != null && row.isFree()));
            } else {
                sorted.claimable.add(reservation);
            }
        }
        return sorted;
    }

    /** What keeps a buyer without a live order from the reserved row, if anything does. */
    private static Optional<Outcome> obstacle(Terms terms, Reservation reservation, ClaimMapper.@Nullable Row row) {
        if (row != null && row.userId().equals(reservation.buyer())) {
            return Optional.of(Outcome.PENDING); // claimed earlier and lapsed since; asking again starts afresh
        }
        return refusal(terms).or(() -> row != null && row.isFree() ? Optional.empty() : Optional.of(Outcome.ROW_TAKEN));
    }
}
