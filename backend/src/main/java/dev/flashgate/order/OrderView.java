package dev.flashgate.order;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.flashgate.outage.Downtime;
import dev.flashgate.sale.Catalog;
import dev.flashgate.sale.Goods;
import dev.flashgate.sale.Listing;
import dev.flashgate.sale.Sale;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.web.util.UriComponentsBuilder;

/** An order as its buyer sees it. The link to checkout is there while it can be paid. */
public record OrderView(
        String orderId,
        String saleId,
        String userId,
        State state,
        @Nullable String orderNumber,
        String title,
        @Nullable String imageUrl,
        @Nullable String sku,
        @JsonUnwrapped Goods goods,
        String currency,
        Instant createdAt,
        Instant expiresAt,
        @Nullable String checkoutUrl,
        @Nullable String replacedBy,
        @Nullable Boolean takenBack,
        Instant serverTime) {

    public static OrderView of(Order order, Sale sale, Catalog catalog, Downtime downtime) {
        boolean held = order.state() == State.HELD;
        Listing listing = sale.listing();
        String checkout = held && listing.checkoutUrl() != null
                ? UriComponentsBuilder.fromUriString(Listing.filledIn(listing.checkoutUrl(), order.saleId()))
                        .replaceQueryParam("orderId", order.orderId())
                        .build()
                        .toUriString()
                : null;
        return new OrderView(
                Long.toString(order.orderId()),
                order.saleId(),
                order.userId(),
                order.state(),
                order.number(),
                listing.title(),
                listing.imageUrl(),
                listing.sku(),
                catalog.goods(order.basket().wish()),
                sale.terms().currency(),
                order.heldAt(),
                order.dueAt(sale.terms(), downtime).minusSeconds(sale.terms().graceSeconds()),
                checkout,
                order.replacedBy() == null ? null : order.replacedBy().toString(),
                order.takenBack() ? true : null,
                Instant.now().truncatedTo(ChronoUnit.MILLIS));
    }
}
