package dev.flashgate.order;

/** Where a claimed order stands. It only ever moves down this list. */
public enum State {
    HELD,
    CONFIRMED,
    EXPIRED,
    CANCELLED,
    REFUNDED
}
