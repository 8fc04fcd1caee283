package dev.flashgate.order;

import dev.flashgate.id.OrderNumbers;
import dev.flashgate.ledger.Basket;
import dev.flashgate.ledger.Change;
import dev.flashgate.ledger.Kind;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Literals;
import dev.flashgate.sale.Terms;
import dev.flashgate.stock.Stock;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Reads orders, and makes each change of state: one guarded UPDATE within the caller's transaction. */
@Component
public class Orders {
    private final OrderMapper table;
    private final OrderNumbers numbers;
    private final Stock stock;

    Orders(OrderMapper table, OrderNumbers numbers, Stock stock) {
        this.table = table;
        this.numbers = numbers;
        this.stock = stock;
    }

    public Optional<Order> find(long orderId) {
        return Optional.ofNullable(find(List.of(orderId)).get(orderId));
    }

    /** Those that exist, by id. The caller may change the map. */
    public Map<Long, Order> find(Collection<Long> orderIds) {
        Map<Long, Order> found = HashMap.newHashMap(orderIds.size());
        if (!orderIds.isEmpty()) {
            table.find(Literals.numbers(orderIds)).forEach(order -> found.put(order.orderId(), order));
        }
        return found;
    }

    /** The id of each buyer's live order in a sale, or else of the one that ended last. */
    public Map<String, Long> newestOf(SaleRef sale, List<String> buyers) {
        var newest = new HashMap<String, Long>();
        if (!buyers.isEmpty()) {
            table.ofBuyers(sale.saleNo(), Literals.texts(buyers))
                    .forEach(own -> newest.put(own.userId(), own.orderId()));
        }
        return newest;
    }

    public List<Order> lock(Collection<Long> orderIds) {
        return table.lock(Literals.numbers(orderIds));
    }

    /** Confirms held orders that the caller has locked, and returns their numbers. */
    public List<String> confirm(Terms terms, List<Long> orderIds) {
        requireAll(
                orderIds,
                table.confirm(
                        Literals.orderIdIn(orderIds), Literals.time(terms.now()), Literals.time(terms.holdsUntil())));
        return numbers.assign(orderIds);
    }

    /** Notes which new order takes the place of each expired one that the caller has locked. */
    public void markReplaced(Map<Long, Long> newIdsByOld) {
        table.insertReplacements(
                Literals.rows(
                        newIdsByOld.entrySet(),
                        (row, ids) -> row.number(ids.getKey()).number(ids.getValue())),
                Literals.numbers(newIdsByOld.keySet()));
    }

    /** Ends live orders that the caller has locked, and puts their units back on sale or writes them off. The caller appends the changes. */
    List<Change> close(Terms terms, List<OrderMapper.Hold> orders, Ending ending) {
        State to = ending.state;
        String spentIn = ending.spendsAHold() ? Integer.toString(terms.saleNo()) : null;
        List<Long> ids = orders.stream().map(OrderMapper.Hold::orderId).toList();
        requireAll(
                ids,
                table.close(
                        Literals.orderIdIn(ids),
                        Literals.name(to.source()),
                        Literals.name(to),
                        Literals.time(terms.now()),
                        Literals.time(terms.holdsUntil())));
        List<String> buyers = orders.stream().map(OrderMapper.Hold::userId).toList();
        requireAll(
                ids,
                table.releaseHolders(
                        terms.saleNo(),
                        Literals.texts(buyers),
                        Literals.rows(
                                orders,
                                (row, order) -> row.number(order.orderId())
                                        .text(order.userId())
                                        .text(spentIn))));

        List<Basket> baskets = orders.stream()
                .map(order -> Basket.parse(order.spelledBasket()))
                .toList();
        var changes = new ArrayList<Change>();
        List<Map<String, Object>> details =
                Collections.nCopies(ending == Ending.TAKEN_BACK ? ids.size() : 0, Map.of("takenBack", true));
        changes.add(Change.of(Kind.valueOf(to.name()), baskets, buyers, details));
        if (ending != Ending.WRITTEN_OFF) {
            changes.addAll(stock.renew(terms.ref(), Basket.rowsOf(baskets)));
        } else {
            stock.writeOff(terms.ref(), Basket.rowsOf(baskets));
        }
        return changes;
    }

    private static void requireAll(List<Long> ids, int updated) {
        if (updated != ids.size()) {
            throw new IllegalStateException("a locked order changed its state");
        }
    }
}
