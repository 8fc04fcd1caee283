package dev.flashgate.mirror;

import dev.flashgate.ledger.SaleRef;
import java.util.List;
import java.util.stream.Stream;

/** A sale's Redis keys, in the order that {@code gate.lua} names them. The braces keep them in one cluster slot. */
public final class SaleKeys {
    private SaleKeys() {}

    public static List<String> of(SaleRef sale) {
        String prefix = "fg:{" + sale.id() + "}:";
        return Stream.of("state", "free", "winners", "pending", "claims", "entrants", "eligible", "staged")
                .map(prefix::concat)
                .toList();
    }

    public static String claims(SaleRef sale) {
        return of(sale).get(4);
    }

    static String free(SaleRef sale) {
        return of(sale).get(1);
    }
}
