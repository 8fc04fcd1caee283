package dev.flashgate.sale;

/** A sale's status. The first that applies counts. */
public enum Status {
    ENDED,
    PREPARING,
    PAUSED,
    UPCOMING,
    OPEN,
    ALL_HELD,
    SOLD_OUT
}
