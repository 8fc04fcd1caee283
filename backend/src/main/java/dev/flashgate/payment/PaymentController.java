package dev.flashgate.payment;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.flashgate.order.Order;
import dev.flashgate.order.OrderView;
import dev.flashgate.order.Orders;
import dev.flashgate.order.State;
import dev.flashgate.outage.Outages;
import dev.flashgate.platform.Literals;
import dev.flashgate.platform.Replicas;
import dev.flashgate.platform.Transactions;
import dev.flashgate.sale.Catalog;
import dev.flashgate.sale.OperatorLog;
import dev.flashgate.sale.Sale;
import dev.flashgate.sale.Sales;
import dev.flashgate.web.Paging;
import dev.flashgate.web.Problem;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** The refunds that the shop owes, and an order's whole story. */
@RestController
@RequestMapping("/admin")
class PaymentController {

    record Step(Instant at, State state) {}

    record Story(
            @JsonUnwrapped OrderView order,
            @Nullable Map<String, String> metadata,
            List<Step> history,
            List<Payment> payments) {}

    private final PaymentMapper table;
    private final Orders orders;
    private final Sales sales;
    private final OperatorLog log;
    private final Transactions transactions;
    private final Replicas replicas;
    private final Outages outages;

    PaymentController(
            PaymentMapper table,
            Orders orders,
            Sales sales,
            OperatorLog log,
            Transactions transactions,
            Replicas replicas,
            Outages outages) {
        this.replicas = replicas;
        this.outages = outages;

        this.table = table;
        this.orders = orders;
        this.sales = sales;
        this.log = log;
        this.transactions = transactions;
    }

    /** The edge takes the reports for well-formed order ids, so whatever arrives here names no order. */
    @PostMapping("/orders/{id}/payments")
    void reportForNoOrder() {
        throw Order.notFound();
    }

    @GetMapping("/orders/{id}")
    Story story(@PathVariable String id) {
        return replicas.read(() -> {
            Order order = orders.find(Order.parseId(id)).orElseThrow(Order::notFound);
            Sale sale = sales.read(order.sale());
            Catalog catalog = sales.catalog(order.sale());
            var history = new ArrayList<Step>();
            if (catalog.priceOf(order.basket()) > 0) {
                history.add(new Step(order.heldAt(), State.HELD));
            }
            if (order.confirmedAt() != null) {
                history.add(new Step(order.confirmedAt(), State.CONFIRMED));
            }
            if (order.closedAt() != null) {
                history.add(new Step(order.closedAt(), order.state()));
            }
            return new Story(
                    OrderView.of(order, sale, catalog, outages.lately()),
                    sale.listing().metadataMap(),
                    history,
                    table.ofOrder(order.orderId(), order.replacedBy()));
        });
    }

    @GetMapping("/refunds-due")
    List<PaymentMapper.Owed> owed(
            @RequestParam(defaultValue = "") String after,
            @RequestParam(defaultValue = Paging.DEFAULT_LIMIT) int limit) {
        return replicas.read(() -> table.owed(after, Paging.checked(limit)));
    }

    @PostMapping("/refunds-due/{paymentId}/settle")
    Payment settle(@PathVariable String paymentId) {
        return transactions.call(() -> {
            boolean settledNow = table.settle(paymentId) == 1;
            Payment payment = table.find(Literals.texts(List.of(paymentId))).stream()
                    .filter(found -> found.outcome() == Payment.Outcome.REFUND_DUE)
                    .findAny()
                    .orElseThrow(() -> new Problem(404, "no_such_refund", "No refund is owed for this paymentId."));
            if (settledNow) {
                log.record(
                        orders.find(payment.orderId()).orElseThrow().sale(), "settle", Map.of("paymentId", paymentId));
            }
            return payment;
        });
    }
}
