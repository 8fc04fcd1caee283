package dev.flashgate.delivery;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.flashgate.ledger.Basket;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.web.Problem;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A delivery job. Couriers see neither its buyer nor each other. The version rises with each change. */
record Job(
        @JsonFormat(shape = JsonFormat.Shape.STRING) long orderId,
        @JsonIgnore int saleNo,
        String saleId,
        String title,
        String orderNumber,
        State state,
        int version,
        Instant createdAt,
        @JsonIgnore @Nullable Instant changedAt,
        @JsonIgnore String spelledBasket,
        @JsonIgnore String userId,
        @JsonIgnore @Nullable String courierId) {
    enum State {
        OPEN,
        TAKEN,
        DELIVERED,
        WITHDRAWN
    }

    Basket basket() {
        return Basket.parse(spelledBasket);
    }

    SaleRef sale() {
        return new SaleRef(saleNo, saleId);
    }

    static Problem notFound() {
        return new Problem(404, "no_such_job", "There is no such delivery job.");
    }

    /** This job, for the courier who has it. Anyone else is told what became of it. */
    Job heldBy(String courier) {
        if (state == State.WITHDRAWN) {
            throw new Problem(410, "withdrawn", "The order was refunded.");
        } else if (state == State.OPEN) {
            throw new Problem(409, "not_taken", "Nobody has this job. Grab it first.");
        } else if (!courier.equals(courierId)) {
            throw new Problem(409, "taken", "Another courier has this job.");
        }
        return this;
    }

    /** This job, after an attempt to free it from that courier. If it is not open, the caller is told why. */
    Job freedFrom(String courier) {
        if (state != State.OPEN && heldBy(courier).state == State.DELIVERED) {
            throw new Problem(409, "delivered", "The job is delivered, so it cannot be given back.");
        }
        return this;
    }
}
