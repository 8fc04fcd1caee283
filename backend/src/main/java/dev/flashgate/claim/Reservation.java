package dev.flashgate.claim;

import dev.flashgate.ledger.Basket;
import java.util.List;
import java.util.Set;

/** Rows set aside in Redis for one buyer. They mean nothing until MySQL has the claim. */
record Reservation(String buyer, Basket basket) {
    /** A reservation that MySQL did not turn into an order, with those of its ids that are still free. */
    record Unused(Reservation reservation, Set<Long> freeIds) {}

    static List<String> buyers(List<Reservation> reservations) {
        return reservations.stream().map(Reservation::buyer).toList();
    }

    static List<Basket> baskets(List<Reservation> reservations) {
        return reservations.stream().map(Reservation::basket).toList();
    }
}
