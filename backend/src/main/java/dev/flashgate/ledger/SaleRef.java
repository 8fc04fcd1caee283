package dev.flashgate.ledger;

/** A sale's two names: the number in MySQL's keys, and the id in URLs and Redis keys. */
public record SaleRef(int saleNo, String id) {}
