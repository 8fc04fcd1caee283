package dev.flashgate.ledger;

import java.time.Instant;
import java.util.List;

/** Published within a transaction just before it adds these changes, so that listeners' writes commit with them. */
public record Recording(SaleRef sale, Instant at, List<Change> changes) {}
