package dev.flashgate.order;

import dev.flashgate.platform.Replicas;
import org.springframework.stereotype.Component;

/** Reads an order for its buyer, from the cheapest place that is current. */
@Component
class OrderReader {
    private final Orders orders;
    private final OrderCache cache;
    private final Replicas replicas;

    OrderReader(Orders orders, OrderCache cache, Replicas replicas) {
        this.orders = orders;
        this.cache = cache;
        this.replicas = replicas;
    }

    /** Another buyer's order looks like one that does not exist. */
    Order ownedBy(String buyer, long orderId) {
        // A win can be told an instant before the master counts its commit as executed, so it has the last word on a
        // miss.
        return cache.get(
                        orderId, () -> replicas.read(() -> orders.find(orderId)).or(() -> orders.find(orderId)))
                .filter(order -> order.userId().equals(buyer))
                .orElseThrow(Order::notFound);
    }
}
