package dev.flashgate.sale;

import dev.flashgate.ledger.SaleRef;
import org.jspecify.annotations.Nullable;

/** Published within the transaction that creates a draw, or a queue with its shuffle. The beacon names an outside random value. */
public record DrawCreated(SaleRef sale, Mode mode, @Nullable String beacon) {}
