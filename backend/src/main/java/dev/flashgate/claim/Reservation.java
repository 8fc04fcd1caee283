package dev.flashgate.claim;

/** An order id set aside in Redis for one buyer. It means nothing until MySQL has the claim. */
record Reservation(String buyer, long orderId) {
    /** A reservation that MySQL did not turn into an order. */
    record Unused(Reservation reservation, boolean rowIsFree) {}
}
