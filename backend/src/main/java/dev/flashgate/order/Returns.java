package dev.flashgate.order;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.flashgate.eligibility.Blocks;
import dev.flashgate.ledger.Change;
import dev.flashgate.ledger.Ledger;
import dev.flashgate.ledger.Recording;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Literals;
import dev.flashgate.sale.Lock;
import dev.flashgate.sale.OperatorLog;
import dev.flashgate.sale.Sale;
import dev.flashgate.sale.Sales;
import dev.flashgate.sale.Terms;
import dev.flashgate.web.Problem;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Ends a batch of orders in one transaction: holds that are cancelled, and purchases that are refunded. Doing so again changes nothing. */
@Component
class Returns {
    /**
     * @param by the buyer who gives their order back, or else the name of the key that acts
     * @param block whether the buyer is blocked in the same commit, so that they cannot win the unit straight back
     */
    record Request(long orderId, Ending ending, String by, boolean block) {}

    sealed interface Result {}

    record Done(long orderId, boolean changed) implements Result {}

    record Refused(Problem problem) implements Result {}

    /** The order's sale is locked, and the batch may not wait for it. */
    record Locked(SaleRef sale) implements Result {}

    private final OrderMapper table;
    private final Orders orders;
    private final Sales sales;
    private final Blocks blocks;
    private final Ledger ledger;
    private final OperatorLog log;

    Returns(OrderMapper table, Orders orders, Sales sales, Blocks blocks, Ledger ledger, OperatorLog log) {
        this.table = table;
        this.orders = orders;
        this.sales = sales;
        this.blocks = blocks;
        this.ledger = ledger;
        this.log = log;
    }

    /** Runs in the caller's transaction, which writes nothing after it. */
    List<Result> end(List<Request> requests, boolean mayWait) {
        Map<Long, SaleRef> saleOf =
                table
                        .salesOf(Literals.numbers(
                                requests.stream().map(Request::orderId).toList()))
                        .stream()
                        .collect(toMap(OrderMapper.Placed::orderId, OrderMapper.Placed::sale));
        SortedMap<SaleRef, Sale> locked = lockSales(requests, saleOf, mayWait);
        List<Long> reachable = saleOf.keySet().stream()
                .filter(id -> locked.containsKey(saleOf.get(id)))
                .toList();
        Map<Long, Order> found = reachable.isEmpty()
                ? Map.of()
                : orders.lock(reachable).stream().collect(toMap(Order::orderId, order -> order));

        var ending = new LinkedHashMap<Order, Request>();
        var results = new ArrayList<Result>();
        for (Request request : requests) {
            SaleRef sale = saleOf.get(request.orderId);
            Order order = found.get(request.orderId);
            results.add(sale != null && order == null ? new Locked(sale) : decide(request, order, ending));
        }
        store(locked, ending);
        return results;
    }

    /** Writing a unit off changes its sale's row. */
    private SortedMap<SaleRef, Sale> lockSales(List<Request> requests, Map<Long, SaleRef> saleOf, boolean mayWait) {
        Set<SaleRef> changing = requests.stream()
                .filter(request -> request.ending == Ending.WRITTEN_OFF)
                .map(request -> saleOf.get(request.orderId))
                .filter(Objects::nonNull)
                .collect(toSet());
        var others = new HashSet<>(saleOf.values());
        others.removeAll(changing);
        SortedMap<SaleRef, Sale> locked = sales.read(changing, mayWait ? Lock.EXCLUSIVE : Lock.EXCLUSIVE_IF_FREE);
        locked.putAll(sales.read(others, mayWait ? Lock.SHARED : Lock.SHARED_IF_FREE));
        return locked;
    }

    /** Another buyer's order looks like one that does not exist. */
    private Result decide(Request request, @Nullable Order order, Map<Order, Request> ending) {
        if (order == null
                || (request.ending == Ending.GIVEN_BACK && !order.userId().equals(request.by))) {
            return new Refused(Order.notFound());
        }
        boolean moves;
        try {
            moves = order.state().movesTo(request.ending.state);
        } catch (Problem problem) {
            return new Refused(problem);
        }
        if (request.block) {
            blocks.set(order.userId(), true);
        }
        return new Done(order.orderId(), moves && ending.putIfAbsent(order, request) == null);
    }

    private void store(SortedMap<SaleRef, Sale> locked, Map<Order, Request> ending) {
        var bySale = new TreeMap<SaleRef, Map<Ending, List<OrderMapper.Hold>>>();
        var actions = new ArrayList<OperatorLog.Action>();
        ending.forEach((order, request) -> {
            bySale.computeIfAbsent(order.sale(), _ -> new TreeMap<>())
                    .computeIfAbsent(request.ending, _ -> new ArrayList<>())
                    .add(new OrderMapper.Hold(order.orderId(), order.userId(), order.spelledBasket()));
            if (request.ending != Ending.GIVEN_BACK) {
                actions.add(actionOf(order, request));
            }
        });
        log.record(actions);
        var recordings = new ArrayList<Recording>();
        bySale.forEach((sale, byEnding) -> {
            Terms terms = requireNonNull(locked.get(sale)).terms();
            var changes = new ArrayList<Change>();
            byEnding.forEach((how, holds) -> changes.addAll(orders.close(terms, holds, how)));
            recordings.add(new Recording(sale, terms.now(), changes));
        });
        ledger.append(recordings);
    }

    private static OperatorLog.Action actionOf(Order order, Request request) {
        String id = Long.toString(order.orderId());
        return request.ending == Ending.TAKEN_BACK
                ? new OperatorLog.Action(request.by, order.saleId(), "cancel", Map.of("orderId", id))
                : new OperatorLog.Action(
                        request.by,
                        order.saleId(),
                        "refund",
                        Map.of("orderId", id, "restock", request.ending == Ending.REFUNDED));
    }
}
