package dev.flashgate.order;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Transactions;
import dev.flashgate.sale.OperatorLog;
import dev.flashgate.web.EdgeReply;
import dev.flashgate.web.Fields;
import dev.flashgate.web.Problem;
import dev.flashgate.web.Relay;
import dev.flashgate.web.Rights;
import jakarta.servlet.http.HttpServlet;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.web.servlet.ServletRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RestController;

/** The calls that end an order. Buyers' cancellations and the shop's refunds come in an edge's batches. */
@RestController
class OrderController {
    /**
     * @param body the shop's, for a refund
     * @param alone whether all of its batch are of one sale, and may wait for that
     */
    record Sent(
            String orderId,
            String by,
            @Nullable String body,
            @Nullable Boolean alone) {}

    private record Call(Returns.Request request, boolean alone) {}

    record Refund(@JsonUnwrapped OrderView order, boolean changed) {}

    private record Ended(List<Returns.Result> results, Map<Long, OrderViews.Shown> orders) {
        OrderView view(long orderId) {
            return requireNonNull(orders.get(orderId)).view();
        }
    }

    private final Returns returns;
    private final OrderViews views;
    private final Transactions transactions;

    OrderController(Returns returns, OrderViews views, Transactions transactions) {
        this.returns = returns;
        this.views = views;
        this.transactions = transactions;
    }

    @Bean
    ServletRegistrationBean<HttpServlet> cancellationsEndpoint() {
        return Relay.at(
                "buyers/cancellations",
                Sent[].class,
                sent -> call(sent, Ending.GIVEN_BACK),
                calls -> answer(calls, (order, _) -> order));
    }

    @Bean
    ServletRegistrationBean<HttpServlet> refundsEndpoint() {
        return Relay.at(
                "operators/refunds", Sent[].class, OrderController::refund, calls -> answer(calls, Refund::new));
    }

    @PostMapping("/admin/orders/{id}/cancel")
    OrderView takeBack(@PathVariable String id, InputStream body, @RequestAttribute(Rights.ATTRIBUTE) Rights rights)
            throws IOException {
        byte[] sent = body.readAllBytes();
        Fields fields =
                Fields.read(new ByteArrayInputStream(sent.length > 0 ? sent : "{}".getBytes(UTF_8)), List.of("block"));
        boolean block = fields.has("block") && fields.flag("block");
        if (block) {
            rights.require("PUT", "/admin/blocked/buyer");
        }
        long orderId = Order.parseId(id);
        Ended ended = end(List.of(new Returns.Request(orderId, Ending.TAKEN_BACK, OperatorLog.actor(), block)), true);
        if (ended.results.getFirst() instanceof Returns.Refused(Problem problem)) {
            throw problem;
        }
        return ended.view(orderId);
    }

    private static Call refund(Sent sent) {
        boolean restock =
                Relay.fieldsOf(requireNonNull(sent.body), List.of("restock")).flag("restock");
        return call(sent, restock ? Ending.REFUNDED : Ending.WRITTEN_OFF);
    }

    private static Call call(Sent sent, Ending ending) {
        return new Call(new Returns.Request(Order.parseId(sent.orderId), ending, sent.by, false), sent.alone != null);
    }

    private List<EdgeReply.Item> answer(List<Call> calls, BiFunction<OrderView, Boolean, Object> wording) {
        Ended ended = end(calls.stream().map(Call::request).toList(), calls.getFirst().alone);
        return ended.results.stream()
                .map(result -> switch (result) {
                    case Returns.Done done ->
                        EdgeReply.Item.of(() -> wording.apply(ended.view(done.orderId()), done.changed()));
                    case Returns.Refused(Problem problem) -> EdgeReply.Item.of(problem);
                    case Returns.Locked(SaleRef sale) -> EdgeReply.Item.locked(sale.id());
                })
                .toList();
    }

    /** The orders are read after the commit, so that the ledgers are not locked meanwhile. An ended one stays as it is. */
    private Ended end(List<Returns.Request> requests, boolean mayWait) {
        List<Returns.Result> results = transactions.call(() -> returns.end(requests, mayWait));
        List<Long> ids = requests.stream().map(Returns.Request::orderId).toList();
        return new Ended(results, transactions.call(() -> views.find(ids)));
    }
}
