package dev.flashgate.order;

import dev.flashgate.mirror.Mirror;
import dev.flashgate.outage.Outages;
import dev.flashgate.platform.Json;
import dev.flashgate.platform.Replicas;
import dev.flashgate.platform.Transactions;
import dev.flashgate.sale.OperatorLog;
import dev.flashgate.sale.Sales;
import dev.flashgate.sale.Terms;
import dev.flashgate.web.Caller;
import dev.flashgate.web.Fields;
import dev.flashgate.web.Problem;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;

/** The calls that read one order or end it. */
@RestController
class OrderController {
    private final Orders orders;
    private final OrderCache cache;
    private final Sales sales;
    private final Mirror mirror;
    private final OperatorLog log;
    private final Transactions transactions;
    private final Replicas replicas;
    private final Outages outages;

    OrderController(
            Orders orders,
            OrderCache cache,
            Sales sales,
            Mirror mirror,
            OperatorLog log,
            Transactions transactions,
            Replicas replicas,
            Outages outages) {
        this.replicas = replicas;
        this.orders = orders;
        this.cache = cache;
        this.sales = sales;
        this.mirror = mirror;
        this.log = log;
        this.transactions = transactions;
        this.outages = outages;
    }

    @GetMapping("/api/orders/{id}")
    OrderView show(@PathVariable String id, @RequestHeader(Caller.HEADER) Caller buyer) {
        Order order = owned(Order.parseId(id), buyer);
        return OrderView.of(order, mirror.definition(order.sale()), outages.lately());
    }

    @PostMapping("/api/orders/{id}/cancel")
    OrderView cancel(@PathVariable String id, @RequestHeader(Caller.HEADER) Caller buyer) {
        Order seen = owned(Order.parseId(id), buyer);
        return transactions.call(() -> {
            Terms terms = sales.share(seen.sale());
            Order order = lock(seen);
            if (order.state() == State.HELD) {
                orders.close(terms, order, State.CANCELLED, true);
            } else if (order.state() != State.CANCELLED) {
                throw new Problem(
                        409, "not_held", "The order is " + Json.name(order.state()) + ", so it cannot be cancelled.");
            }
            return view(order);
        });
    }

    @PostMapping("/admin/orders/{id}/refund")
    OrderView refund(@PathVariable String id, InputStream body) {
        boolean restock = Fields.read(body, List.of("restock")).flag("restock");
        Order seen = orders.find(Order.parseId(id)).orElseThrow(Order::notFound);
        return transactions.call(() -> {
            Terms terms = sales.lock(seen.sale());
            Order order = lock(seen);
            if (order.state() == State.CONFIRMED) {
                log.record(order.sale(), "refund", Map.of("orderId", id, "restock", restock));
                orders.close(terms, order, State.REFUNDED, restock);
            } else if (order.state() != State.REFUNDED) {
                throw new Problem(
                        409,
                        "not_confirmed",
                        "The order is " + Json.name(order.state()) + ", so it cannot be refunded.");
            }
            return view(order);
        });
    }

    private Order owned(long orderId, Caller buyer) {
        // A win can be told an instant before the master counts its commit as executed, so it has the last word on a
        // miss.
        return cache.get(
                        orderId, () -> replicas.read(() -> orders.find(orderId)).or(() -> orders.find(orderId)))
                .filter(order -> order.userId().equals(buyer.id()))
                .orElseThrow(Order::notFound);
    }

    private Order lock(Order order) {
        return orders.lock(List.of(order.orderId())).getFirst();
    }

    private OrderView view(Order before) {
        return OrderView.of(orders.find(before.orderId()).orElseThrow(), sales.read(before.sale()), outages.lately());
    }
}
