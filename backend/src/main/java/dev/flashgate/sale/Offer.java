package dev.flashgate.sale;

import static java.util.Objects.requireNonNullElse;

import dev.flashgate.ledger.Basket;
import dev.flashgate.ledger.Wish;
import dev.flashgate.web.Fields;
import dev.flashgate.web.Flaw;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The part of a sale that its buyers rely on. It can be corrected only until the first order or entry. */
record Offer(
        long price,
        String currency,
        List<ItemInput.NewItem> items,
        int maxPerBuyer,
        int holdSeconds,
        int graceSeconds) {
    static final List<String> FIELDS =
            List.of("price", "currency", "stock", "items", "maxPerBuyer", "holdSeconds", "graceSeconds");

    private static final int MAX_HOLD_SECONDS = 30 * 24 * 3600;
    private static final int DEFAULT_GRACE_SECONDS = 30;

    /** A field that is not sent stays as in the old offer. One that is sent as null gets its default. */
    static Offer read(Fields fields, Mode mode, @Nullable Offer old) {
        int maxPerBuyer = old != null && !fields.mentions("maxPerBuyer")
                ? old.maxPerBuyer
                : fields.integerOr(1, "maxPerBuyer", 1, Wish.MAX_UNITS);
        // So that every order can be paid in one payment.
        long maxPrice = Sale.MAX_PRICE / maxPerBuyer;
        var offer = new Offer(
                old != null && !fields.mentions("price") ? old.price : fields.integer("price", 0, maxPrice),
                old != null && !fields.mentions("currency") ? old.currency : fields.currency("currency"),
                old != null && !fields.mentions("items") && !fields.mentions("stock")
                        ? old.items
                        : ItemInput.read(fields, maxPrice),
                maxPerBuyer,
                old != null && !fields.mentions("holdSeconds")
                        ? old.holdSeconds
                        : fields.integerOr(mode.defaultHoldSeconds, "holdSeconds", 1, MAX_HOLD_SECONDS),
                old != null && !fields.mentions("graceSeconds")
                        ? old.graceSeconds
                        : fields.integerOr(DEFAULT_GRACE_SECONDS, "graceSeconds", 0, MAX_HOLD_SECONDS));
        if (old != null && old.hasItems() && !offer.hasItems() && !fields.mentions("items")) {
            throw fields.invalid("stock", Flaw.NOT_WITH_ITEMS);
        } else if (offer.highestPrice() > maxPrice) {
            throw fields.invalid("maxPerBuyer", Flaw.OUT_OF_RANGE, 1, Sale.MAX_PRICE / offer.highestPrice());
        }
        return offer;
    }

    int stock() {
        return items.stream().mapToInt(ItemInput.NewItem::stock).sum();
    }

    boolean hasItems() {
        return items.getFirst().itemNo() != Basket.UNNAMED_ITEM;
    }

    /** Whether the rows that were made for the other offer serve this one too. */
    boolean hasUnitsOf(Offer other) {
        return units().equals(other.units());
    }

    private List<Map.Entry<String, Integer>> units() {
        return items.stream().map(item -> Map.entry(item.id(), item.stock())).toList();
    }

    private long highestPrice() {
        return items.stream()
                .mapToLong(item -> requireNonNullElse(item.price(), price))
                .reduce(price, Math::max);
    }
}
