package dev.flashgate.ledger;

import java.util.List;

/** Published after a transaction that added these entries has committed. */
public record Committed(SaleRef sale, List<Entry> entries) {}
