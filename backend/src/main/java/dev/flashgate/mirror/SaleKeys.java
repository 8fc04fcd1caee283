package dev.flashgate.mirror;

import dev.flashgate.ledger.SaleRef;
import java.util.List;

/** A sale's Redis keys, in the order that {@code gate.lua} names them. The braces keep them in one cluster slot. */
public final class SaleKeys {
    private SaleKeys() {}

    public static List<String> of(SaleRef sale) {
        String prefix = "fg:{" + sale.id() + "}:";
        return List.of(prefix + "state", prefix + "free", prefix + "winners", prefix + "pending", prefix + "claims");
    }

    public static String claims(SaleRef sale) {
        return of(sale).get(4);
    }
}
