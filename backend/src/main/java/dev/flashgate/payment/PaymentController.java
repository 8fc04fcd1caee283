package dev.flashgate.payment;

import dev.flashgate.order.Order;
import dev.flashgate.order.Orders;
import dev.flashgate.platform.Literals;
import dev.flashgate.platform.Replicas;
import dev.flashgate.platform.Transactions;
import dev.flashgate.sale.OperatorLog;
import dev.flashgate.web.Paging;
import dev.flashgate.web.Problem;
import java.util.List;
import java.util.Map;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** The refunds that the shop owes. */
@RestController
@RequestMapping("/admin")
class PaymentController {
    private final PaymentMapper table;
    private final Orders orders;
    private final OperatorLog log;
    private final Transactions transactions;
    private final Replicas replicas;

    PaymentController(
            PaymentMapper table, Orders orders, OperatorLog log, Transactions transactions, Replicas replicas) {
        this.table = table;
        this.orders = orders;
        this.log = log;
        this.transactions = transactions;
        this.replicas = replicas;
    }

    /** The edge takes these calls for well-formed order ids, so whatever arrives here names no order. */
    @PostMapping("/orders/{id}/{action:payments|refund}")
    void changeNoOrder() {
        throw Order.notFound();
    }

    @GetMapping("/orders/{id}")
    void readNoOrder() {
        throw Order.notFound();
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
