package dev.flashgate.claim;

import java.util.List;

/** An order id set aside in Redis for one buyer. It means nothing until MySQL has the claim. */
record Reservation(String buyer, long orderId) {
    /** A reservation that MySQL did not turn into an order. */
    record Unused(Reservation reservation, boolean rowIsFree) {}

    static List<String> buyers(List<Reservation> reservations) {
        return reservations.stream().map(Reservation::buyer).toList();
    }

    static List<Long> ids(List<Reservation> reservations) {
        return reservations.stream().map(Reservation::orderId).toList();
    }
}
