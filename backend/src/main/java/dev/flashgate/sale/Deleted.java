package dev.flashgate.sale;

/** Published within the transaction that deletes a sale, so that nothing of it is left for the next one of its id. */
public record Deleted(Terms terms) {}
