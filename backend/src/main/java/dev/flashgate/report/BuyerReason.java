package dev.flashgate.report;

import dev.flashgate.draw.Standing;
import dev.flashgate.eligibility.Bar;
import dev.flashgate.order.Order;
import java.util.Optional;

/** What the stored facts say of one buyer in one sale. Refused clicks are not stored, so it never names one. */
enum BuyerReason {
    HAS_ORDER,
    BLOCKED,
    NOT_ELIGIBLE,
    TOO_MANY_HOLDS,
    ENTERED,
    WAITING,
    ADMITTED,
    TURN_LAPSED,
    LEFT,
    /** The sale was over before their rank got a unit. */
    NOT_REACHED,
    ORDER_EXPIRED,
    ORDER_CANCELLED,
    ORDER_TAKEN_BACK,
    ORDER_REFUNDED,
    NO_RECORD;

    /** @param bar one that is in force, and could have played a part in this sale */
    static BuyerReason of(Optional<Order> newest, Optional<Standing> standing, Optional<Bar> bar) {
        Optional<BuyerReason> ofOrder = newest.map(BuyerReason::of);
        return ofOrder.filter(HAS_ORDER::equals)
                .or(() -> standing.map(Standing::reason).map(reason -> valueOf(reason.name())))
                .or(() -> bar.map(found -> valueOf(found.name())))
                .or(() -> standing.filter(found -> found.state() != Standing.State.WON)
                        .map(found -> found.state() == Standing.State.LOST
                                ? NOT_REACHED
                                : valueOf(found.state().name())))
                .or(() -> ofOrder)
                .orElse(NO_RECORD);
    }

    private static BuyerReason of(Order order) {
        return switch (order.state()) {
            case HELD, CONFIRMED -> HAS_ORDER;
            case EXPIRED -> ORDER_EXPIRED;
            case CANCELLED -> order.takenBack() ? ORDER_TAKEN_BACK : ORDER_CANCELLED;
            case REFUNDED -> ORDER_REFUNDED;
        };
    }
}
