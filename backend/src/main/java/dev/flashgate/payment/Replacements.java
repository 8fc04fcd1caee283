package dev.flashgate.payment;

import dev.flashgate.claim.ClaimRows;
import dev.flashgate.ledger.Basket;
import dev.flashgate.ledger.Change;
import dev.flashgate.order.Orders;
import dev.flashgate.sale.Sales;
import dev.flashgate.sale.Terms;
import dev.flashgate.stock.Stock;
import dev.flashgate.stock.Supply;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;

/** Gives a new order to each buyer who paid in time for one that has expired, if all its units are free. */
@Component
class Replacements {
    /** @param decided the same payments, each with its new order or as too late */
    record Result(List<Decided> decided, List<Change> changes) {}

    private final Stock stock;
    private final ClaimRows claims;
    private final Orders orders;

    private final Sales sales;

    Replacements(Stock stock, ClaimRows claims, Orders orders, Sales sales) {
        this.sales = sales;
        this.stock = stock;
        this.claims = claims;
        this.orders = orders;
    }

    /** The caller holds the sale's lock and the orders', and appends the changes to the ledger. */
    Result replace(Terms terms, List<Decided> expired) {
        var haveOne = new HashSet<>(
                claims.liveOrders(terms.ref(), Decided.buyers(expired)).keySet());
        var supply = new Supply(sales.units(terms.ref()));
        var served = new ArrayList<Decided>();
        for (Decided each : expired) {
            if (!haveOne.contains(each.order().userId())
                    && supply.take(each.order().basket().wish()).isEmpty()) {
                haveOne.add(each.order().userId());
                served.add(each);
            }
        }
        var newIds = new HashMap<Long, Long>();
        var changes = new ArrayList<Change>();
        if (!served.isEmpty()) {
            Stock.Reissued units = stock.reissue(
                    terms.ref(),
                    served.stream().map(each -> each.order().basket().wish()).toList());
            Iterator<Basket> basket = units.baskets().iterator();
            served.forEach(
                    each -> newIds.put(each.order().orderId(), basket.next().orderId()));
            orders.markReplaced(newIds);
            changes.addAll(units.changes());
            changes.add(claims.grant(
                    terms,
                    Decided.buyers(served),
                    units.baskets(),
                    served.stream().map(Replacements::details).toList()));
        }
        return new Result(
                expired.stream()
                        .map(each -> each.with(settled(each.payment(), newIds)))
                        .toList(),
                changes);
    }

    private static Payment settled(Payment payment, Map<Long, Long> newIds) {
        Long newId = newIds.get(payment.orderId());
        return newId == null ? payment.tooLate() : payment.movedTo(newId);
    }

    private static Map<String, Object> details(Decided decided) {
        return Map.of(
                "paymentId",
                decided.payment().paymentId(),
                "replaces",
                Long.toString(decided.order().orderId()));
    }
}
