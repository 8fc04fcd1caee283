package dev.flashgate.order;

import dev.flashgate.platform.Transactions;
import dev.flashgate.sale.OperatorLog;
import dev.flashgate.sale.Sales;
import dev.flashgate.sale.Terms;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;

/** Ends one order: its buyer cancels a hold, or the shop refunds a purchase. Doing either again changes nothing. */
@Component
class Returns {
    private final Orders orders;
    private final Sales sales;
    private final OperatorLog log;
    private final Transactions transactions;

    Returns(Orders orders, Sales sales, OperatorLog log, Transactions transactions) {
        this.orders = orders;
        this.sales = sales;
        this.log = log;
        this.transactions = transactions;
    }

    Order cancel(Order seen) {
        return transactions.call(() -> {
            Terms terms = sales.share(seen.sale());
            Order order = lock(seen);
            if (order.state().movesTo(State.CANCELLED)) {
                orders.close(terms, order, State.CANCELLED, true);
            }
            return orders.find(order.orderId()).orElseThrow();
        });
    }

    /** It takes the sale's lock, since writing a unit off changes the sale's row. */
    Order refund(Order seen, boolean restock) {
        return transactions.call(() -> {
            Terms terms = sales.lock(seen.sale());
            Order order = lock(seen);
            if (order.state().movesTo(State.REFUNDED)) {
                log.record(
                        order.sale(), "refund", Map.of("orderId", Long.toString(order.orderId()), "restock", restock));
                orders.close(terms, order, State.REFUNDED, restock);
            }
            return orders.find(order.orderId()).orElseThrow();
        });
    }

    private Order lock(Order order) {
        return orders.lock(List.of(order.orderId())).getFirst();
    }
}
