package dev.flashgate.ledger;

import dev.flashgate.platform.Literals;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** A sale's two names: the number in MySQL's keys, and the id in URLs and Redis keys. Locks are taken in the numbers' order. */
public record SaleRef(int saleNo, String id) implements Comparable<SaleRef> {
    public static Literals numbersOf(Collection<SaleRef> sales) {
        return Literals.numbers(sales.stream().map(sale -> (long) sale.saleNo).toList());
    }

    // Spelled out, since the quick compiler leaves a record's own slow.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SaleRef sale && saleNo == sale.saleNo;
    }

    @Override
    public int hashCode() {
        return saleNo;
    }

    @Override
    public int compareTo(SaleRef other) {
        return Integer.compare(saleNo, other.saleNo);
    }
}
