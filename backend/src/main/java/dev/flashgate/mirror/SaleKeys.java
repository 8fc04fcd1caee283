package dev.flashgate.mirror;

import dev.flashgate.ledger.Basket;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.SharedKeys;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** A sale's Redis keys. They share one cluster slot. */
public final class SaleKeys {
    private final String prefix;

    private SaleKeys(String saleId) {
        prefix = SharedKeys.NAMES.salePrefix().replace("%s", saleId);
    }

    public static SaleKeys of(SaleRef sale) {
        return new SaleKeys(sale.id());
    }

    /** In the order that {@code sale_prelude.lua} takes them. */
    public List<String> all() {
        return SharedKeys.NAMES.saleKeys().stream().map(prefix::concat).toList();
    }

    /** The same, and then these items' lists. A script names only the lists that it may touch. */
    public List<String> with(Collection<Integer> items) {
        var keys = new ArrayList<>(all());
        items.stream()
                .filter(item -> item != Basket.UNNAMED_ITEM)
                .map(this::free)
                .forEach(keys::add);
        return keys;
    }

    public String free(int item) {
        return prefix + (item == Basket.UNNAMED_ITEM ? "free" : "free:" + item);
    }

    public String winners() {
        return prefix + "winners";
    }

    public String pending() {
        return prefix + "pending";
    }

    public String claims() {
        return prefix + "claims";
    }

    String state() {
        return prefix + "state";
    }
}
