package dev.flashgate.sale;

import java.time.Instant;
import java.util.Currency;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All that anyone may know of a sale, but its status. */
public record Product(
        String id,
        int edition,
        String title,
        String description,
        @Nullable String imageUrl,
        Map<String, String> attributes,
        @Nullable String collection,
        @Nullable String sku,
        long price,
        @Nullable Long listPrice,
        String currency,
        int currencyDigits,
        Mode mode,
        int maxPerBuyer,
        @Nullable List<Kind> items,
        Instant startsAt,
        Instant endsAt,
        int holdSeconds,
        @Nullable String loginUrl) {

    /** An item, without the number that only Flashgate uses. */
    public record Kind(
            String id,
            String title,
            long price,
            @Nullable String sku,
            @Nullable String imageUrl) {}

    public static Product of(Sale sale, Catalog catalog) {
        Terms terms = sale.terms();
        Listing listing = sale.listing();
        List<Kind> items = catalog.items().stream()
                .map(item -> new Kind(item.id(), item.title(), item.price(), item.sku(), item.imageUrl()))
                .toList();
        return new Product(
                terms.id(),
                catalog.edition(),
                listing.title(),
                listing.description(),
                listing.imageUrl(),
                listing.attributeMap(),
                listing.collection(),
                listing.sku(),
                terms.price(),
                listing.listPrice(),
                terms.currency(),
                digitsOf(terms.currency()),
                terms.mode(),
                catalog.maxPerBuyer(),
                catalog.hasItems() ? items : null,
                terms.startsAt(),
                terms.endsAt(),
                terms.holdSeconds(),
                listing.loginUrl() == null ? null : Listing.filledIn(listing.loginUrl(), terms.id()));
    }

    /** How many of a price's digits stand after the point, by ISO 4217. */
    public static int digitsOf(String currency) {
        return Math.max(0, Currency.getInstance(currency).getDefaultFractionDigits());
    }
}
