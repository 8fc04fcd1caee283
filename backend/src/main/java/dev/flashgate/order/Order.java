package dev.flashgate.order;

import dev.flashgate.ledger.SaleRef;
import dev.flashgate.web.Problem;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A claimed order. It passes each state at most once, so its timestamps are its history. */
public record Order(
        long orderId,
        int saleNo,
        String saleId,
        int unitNo,
        int generation,
        String userId,
        State state,
        Instant heldAt,
        Instant expiresAt,
        @Nullable Instant confirmedAt,
        @Nullable Instant closedAt,
        @Nullable String number) {

    public SaleRef sale() {
        return new SaleRef(saleNo, saleId);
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
