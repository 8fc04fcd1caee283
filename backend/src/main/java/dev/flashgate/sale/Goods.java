package dev.flashgate.sale;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an order is for, as buyers and shops are told. The price is the whole order's. */
public record Goods(int quantity, @Nullable List<Line> items, long price) {
    /** The price is that of one unit. */
    public record Line(String id, String title, @Nullable String sku, int quantity, long price) {}
}
