package dev.flashgate.ledger;

import dev.flashgate.platform.Literals;
import java.util.Collection;

/** A sale's two names: the number in MySQL's keys, and the id in URLs and Redis keys. Locks are taken in the numbers' order. */
public record SaleRef(int saleNo, String id) implements Comparable<SaleRef> {
    public static Literals numbersOf(Collection<SaleRef> sales) {
        return Literals.numbers(sales.stream().map(sale -> (long) sale.saleNo).toList());
    }

    @Override
    public int compareTo(SaleRef other) {
        return Integer.compare(saleNo, other.saleNo);
    }
}
