package dev.flashgate.order;

import dev.flashgate.eligibility.Blocks;
import dev.flashgate.platform.Transactions;
import dev.flashgate.sale.OperatorLog;
import dev.flashgate.sale.Sales;
import dev.flashgate.sale.Terms;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;

/** Ends one order: its buyer or an operator cancels a hold, or the shop refunds a purchase. Doing so again changes nothing. */
@Component
class Returns {
    private final Orders orders;
    private final Sales sales;
    private final Blocks blocks;
    private final OperatorLog log;
    private final Transactions transactions;

    Returns(Orders orders, Sales sales, Blocks blocks, OperatorLog log, Transactions transactions) {
        this.blocks = blocks;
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
                orders.close(terms, order, Ending.GIVEN_BACK);
            }
            return orders.find(order.orderId()).orElseThrow();
        });
    }

    /** The block commits with it, so that the buyer cannot win the unit straight back. */
    Order takeBack(Order seen, boolean block) {
        return transactions.call(() -> {
            Terms terms = sales.share(seen.sale());
            Order order = lock(seen);
            boolean isHeld = order.state().movesTo(State.CANCELLED);
            if (block) {
                blocks.set(order.userId(), true);
            }
            if (isHeld) {
                log.record(order.sale(), "cancel", Map.of("orderId", Long.toString(order.orderId())));
                orders.close(terms, order, Ending.TAKEN_BACK);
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
                orders.close(terms, order, restock ? Ending.REFUNDED : Ending.WRITTEN_OFF);
            }
            return orders.find(order.orderId()).orElseThrow();
        });
    }

    private Order lock(Order order) {
        return orders.lock(List.of(order.orderId())).getFirst();
    }
}
