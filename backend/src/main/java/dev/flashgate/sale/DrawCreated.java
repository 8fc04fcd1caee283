package dev.flashgate.sale;

import dev.flashgate.ledger.SaleRef;
import org.jspecify.annotations.Nullable;

/** Published within the transaction that creates a draw. The beacon names an outside random value. */
public record DrawCreated(SaleRef sale, @Nullable String beacon) {}
