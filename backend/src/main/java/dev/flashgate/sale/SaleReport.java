package dev.flashgate.sale;

import com.fasterxml.jackson.annotation.JsonRawValue;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** A sale as its operator sees it. {@code unprepared} counts the units that have no row yet. */
public record SaleReport(
        String id,
        Status status,
        boolean over,
        boolean takenUp,
        String title,
        String description,
        @Nullable String imageUrl,
        Map<String, String> attributes,
        @Nullable String collection,
        @Nullable String sku,
        @Nullable Map<String, String> metadata,
        long price,
        @Nullable Long listPrice,
        String currency,
        Instant startsAt,
        Instant endsAt,
        @Nullable Instant endedAt,
        int holdSeconds,
        int graceSeconds,
        @Nullable Instant holdsUntil,
        @Nullable String pageUrl,
        @Nullable String webhookUrl,
        @Nullable String loginUrl,
        @Nullable String checkoutUrl,
        Mode mode,
        Shipping delivery,
        int maxHolds,
        @Nullable Integer turnSeconds,
        @Nullable Integer releasePerMinute,
        @JsonRawValue @Nullable String requires,
        @Nullable Integer eligibleBuyers,
        int stock,
        int free,
        int held,
        int confirmed,
        int unprepared,
        int maxPerBuyer,
        @Nullable List<ItemReport> items) {

    record ItemReport(
            String id,
            String title,
            long price,
            @Nullable String sku,
            @Nullable String imageUrl,
            Status status,
            int stock,
            int free,
            int held,
            int confirmed,
            int unprepared) {
        static ItemReport of(Item item, ItemUnits units) {
            return new ItemReport(
                    item.id(),
                    item.title(),
                    item.price(),
                    item.sku(),
                    item.imageUrl(),
                    Status.ofSupply(units.free(), units.held()),
                    units.stock(),
                    units.free(),
                    units.held(),
                    units.confirmed(),
                    units.unprepared());
        }
    }

    static SaleReport of(
            Sale sale,
            Rules rules,
            Catalog catalog,
            List<ItemUnits> units,
            @Nullable Integer eligibleBuyers,
            boolean takenUp,
            @Nullable String pageUrl) {
        int free = sum(units, ItemUnits::free);
        int held = sum(units, ItemUnits::held);
        Terms terms = sale.terms();
        Listing listing = sale.listing();
        return new SaleReport(
                terms.id(),
                Status.of(terms, free, held),
                terms.isOver(),
                takenUp,
                listing.title(),
                listing.description(),
                listing.imageUrl(),
                listing.attributeMap(),
                listing.collection(),
                listing.sku(),
                listing.metadataMap(),
                terms.price(),
                listing.listPrice(),
                terms.currency(),
                terms.startsAt(),
                terms.endsAt(),
                terms.endedAt(),
                terms.holdSeconds(),
                terms.graceSeconds(),
                terms.holdsUntil(),
                pageUrl,
                listing.webhookUrl(),
                listing.loginUrl(),
                listing.checkoutUrl(),
                terms.mode(),
                terms.delivery(),
                rules.maxHolds(),
                rules.turnSeconds(),
                rules.releasePerMinute(),
                rules.requiredClaims(),
                eligibleBuyers,
                sum(units, ItemUnits::stock),
                free,
                held,
                sum(units, ItemUnits::confirmed),
                sum(units, ItemUnits::unprepared),
                catalog.maxPerBuyer(),
                catalog.hasItems()
                        ? units.stream()
                                // A correction may have come between the reads.
                                .filter(each -> catalog.has(each.itemNo()))
                                .map(each -> ItemReport.of(catalog.item(each.itemNo()), each))
                                .toList()
                        : null);
    }

    private static int sum(List<ItemUnits> units, ToIntFunction<ItemUnits> count) {
        return units.stream().mapToInt(count).sum();
    }
}
