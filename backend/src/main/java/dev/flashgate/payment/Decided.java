package dev.flashgate.payment;

import dev.flashgate.order.Order;
import dev.flashgate.order.State;
import java.util.List;

/** A payment that is about to be stored, with the order that it was reported for and the state that it met. */
record Decided(Payment payment, Order order, State state) {
    boolean confirmsItsOrder() {
        return payment.reason() == null && state == State.HELD;
    }

    boolean needsReplacement() {
        return payment.reason() == null && state == State.EXPIRED;
    }

    Decided with(Payment changed) {
        return new Decided(changed, order, state);
    }

    static List<Long> orderIds(List<Decided> decided) {
        return decided.stream().map(each -> each.order.orderId()).toList();
    }

    static List<String> buyers(List<Decided> decided) {
        return decided.stream().map(each -> each.order.userId()).toList();
    }
}
