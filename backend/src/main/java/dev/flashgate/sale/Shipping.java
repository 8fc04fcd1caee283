package dev.flashgate.sale;

/** A sale's {@code delivery}: whether its confirmed orders become jobs for couriers. */
public enum Shipping {
    NONE,
    COURIER
}
