package dev.flashgate.sale;

/** A sale's whole definition. */
public record Sale(Terms terms, Listing listing) {
    public static final int MAX_STOCK = 10_000_000;
    public static final long MAX_PRICE = 1_000_000_000_000_000L;
}
