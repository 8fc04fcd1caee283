package dev.flashgate.stock;

import dev.flashgate.ledger.Wish;
import dev.flashgate.sale.ItemUnits;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** A count of each item's free units, to give out from. */
public final class Supply {
    /** An item of which a wish needs more than is free. */
    public record Lack(int itemNo, int needs) {}

    private final SortedMap<Integer, Integer> free = new TreeMap<>();

    public Supply(List<ItemUnits> items) {
        items.stream().filter(item -> item.free() > 0).forEach(item -> free.put(item.itemNo(), item.free()));
    }

    /** Without the items that have none. */
    public SortedMap<Integer, Integer> free() {
        return Collections.unmodifiableSortedMap(free);
    }

    /** Takes the whole wish, or takes nothing and says what lacks. */
    public Optional<Lack> take(Wish wish) {
        SortedMap<Integer, Integer> counts = wish.counts();
        for (var need : counts.entrySet()) {
            if (free.getOrDefault(need.getKey(), 0) < need.getValue()) {
                return Optional.of(new Lack(need.getKey(), need.getValue()));
            }
        }
        counts.forEach((item, count) -> free.computeIfPresent(item, (_, had) -> had > count ? had - count : null));
        return Optional.empty();
    }
}
