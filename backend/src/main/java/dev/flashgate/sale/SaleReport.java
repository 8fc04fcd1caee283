package dev.flashgate.sale;

import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A sale as its operator sees it. {@code unprepared} counts the units that have no row yet. */
public record SaleReport(
        String id,
        Status status,
        boolean over,
        String title,
        String description,
        @Nullable String imageUrl,
        Map<String, String> attributes,
        long price,
        String currency,
        Instant startsAt,
        Instant endsAt,
        int holdSeconds,
        int graceSeconds,
        @Nullable Instant holdsUntil,
        @Nullable String webhookUrl,
        @Nullable String loginUrl,
        @Nullable String checkoutUrl,
        Mode mode,
        Shipping delivery,
        @Nullable Integer eligibleBuyers,
        int stock,
        int free,
        int held,
        int confirmed,
        int unprepared) {

    static SaleReport of(Sale sale, SaleMapper.Counts counts) {
        Terms terms = sale.terms();
        Listing listing = sale.listing();
        return new SaleReport(
                terms.id(),
                Status.of(terms, counts.free(), counts.held()),
                terms.isOver(),
                listing.title(),
                listing.description(),
                listing.imageUrl(),
                listing.attributeMap(),
                terms.price(),
                terms.currency(),
                terms.startsAt(),
                terms.endsAt(),
                terms.holdSeconds(),
                terms.graceSeconds(),
                terms.holdsUntil(),
                listing.webhookUrl(),
                listing.loginUrl(),
                listing.checkoutUrl(),
                terms.mode(),
                terms.delivery(),
                counts.eligibleSize(),
                counts.stock(),
                counts.free(),
                counts.held(),
                counts.confirmed(),
                counts.unitsToMake());
    }
}
