package dev.flashgate.sale;

import static java.util.stream.Collectors.joining;

import dev.flashgate.ledger.Basket;
import dev.flashgate.ledger.Wish;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;

/**
 * What can be asked for in a sale. One without items has a single, unnamed item.
 *
 * @param edition rises with each correction. An item's number means something only within one edition.
 */
public record Catalog(int edition, int maxPerBuyer, List<Item> items) {
    public static final int MAX_ITEMS = 500;

    public boolean hasItems() {
        return items.getFirst().itemNo() != Basket.UNNAMED_ITEM;
    }

    /** Whether buyers can ask for different things. */
    public boolean hasChoice() {
        return hasItems() || maxPerBuyer > 1;
    }

    public List<Integer> itemNumbers() {
        return items.stream().map(Item::itemNo).toList();
    }

    public Item item(int itemNo) {
        return items.get(itemNo - items.getFirst().itemNo());
    }

    boolean has(int itemNo) {
        return itemNo >= items.getFirst().itemNo() && itemNo <= items.getLast().itemNo();
    }

    public boolean allows(Wish wish) {
        return wish.units() >= 1
                && wish.units() <= maxPerBuyer
                && has(wish.items().getFirst())
                && has(wish.items().getLast());
    }

    public long priceOf(Basket basket) {
        long price = 0;
        for (Basket.Row row : basket.rows()) {
            price += item(row.item()).price();
        }
        return price;
    }

    public Goods goods(Wish wish) {
        var lines = new ArrayList<Goods.Line>();
        wish.counts().forEach((itemNo, count) -> {
            Item item = item(itemNo);
            lines.add(new Goods.Line(item.id(), item.title(), item.sku(), count, item.price()));
        });
        return new Goods(
                wish.units(),
                hasItems() ? lines : null,
                lines.stream().mapToLong(line -> line.price() * line.quantity()).sum());
    }

    /** Counts of items as a buyer's query has them: {@code 42:2,43:1}. The unnamed item's count stands alone. */
    public String spell(SortedMap<Integer, Integer> counts) {
        return counts.entrySet().stream()
                .map(count -> (hasItems() ? item(count.getKey()).id() + ":" : "") + count.getValue())
                .collect(joining(","));
    }

    /** As the edge reads it: the limit, then the items' ids. */
    String forTheEdge() {
        return items.stream()
                .map(Item::id)
                .collect(joining(" ", maxPerBuyer + " ", ""))
                .strip();
    }
}
