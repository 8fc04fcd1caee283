package dev.flashgate.order;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.flashgate.ledger.Basket;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.outage.Downtime;
import dev.flashgate.sale.Terms;
import dev.flashgate.web.Problem;
import java.time.Instant;
import java.util.Collection;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A claimed order. It passes each state at most once, so its timestamps are its history.
 *
 * @param replacedBy the order that its buyer got when, after it expired, a payment turned out to have been in time
 * @param takenBack whether it was an operator who cancelled it
 */
public record Order(
        long orderId,
        int saleNo,
        String saleId,
        String spelledBasket,
        String userId,
        State state,
        Instant heldAt,
        Instant expiresAt,
        @Nullable Instant confirmedAt,
        @Nullable Instant closedAt,
        @Nullable String number,
        @Nullable Long replacedBy,
        boolean takenBack) {
    /** {@code spelledBasket} in SQL, for a query on {@code orders o} and {@code sales s}. */
    public static final String BASKET = """
            CONCAT_WS(',', CONCAT(o.order_id, '/', o.item_no), IF(s.max_per_buyer = 1, NULL, (
              SELECT GROUP_CONCAT(p.part_id, '/', p.item_no ORDER BY p.part_no) FROM allowed_parts a STRAIGHT_JOIN order_parts p
                ON p.sale_no = a.sale_no AND p.part_no = a.part_no AND p.order_id = o.order_id
              WHERE a.sale_no = o.sale_no)))""";

    public Basket basket() {
        return Basket.parse(spelledBasket);
    }

    /** When its hold's grace runs out, or would have when it stopped being held. */
    public Instant dueAt(Terms terms, Downtime downtime) {
        return state == State.HELD
                ? downtime.dueAt(terms, heldAt, terms.holdsUntil())
                : downtime.asOf(requireNonNull(confirmedAt != null ? confirmedAt : closedAt))
                        .dueAt(terms, heldAt, expiresAt);
    }

    public SaleRef sale() {
        return new SaleRef(saleNo, saleId);
    }

    public static Set<SaleRef> salesOf(Collection<Order> orders) {
        return orders.stream().map(Order::sale).collect(toSet());
    }

    public static Problem notFound() {
        return new Problem(404, "no_such_order", "There is no such order.");
    }

    /** Reads an id from a URL. What is not one names no order. */
    public static long parseId(String text) {
        try {
            long id = Long.parseLong(text);
            if (Long.toString(id).equals(text)) {
                return id;
            }
        } catch (NumberFormatException e) {
            throw notFound();
        }
        throw notFound();
    }
}
