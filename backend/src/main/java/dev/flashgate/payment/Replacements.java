package dev.flashgate.payment;

import dev.flashgate.claim.ClaimRows;
import dev.flashgate.ledger.Change;
import dev.flashgate.order.Orders;
import dev.flashgate.sale.Terms;
import dev.flashgate.stock.Stock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;

/** Gives a new order to each buyer who paid in time for one that has expired, as far as units are free. */
@Component
class Replacements {
    /** @param decided the same payments, each with its new order or as too late */
    record Result(List<Decided> decided, List<Change> changes) {}

    private final Stock stock;
    private final ClaimRows claims;
    private final Orders orders;

    Replacements(Stock stock, ClaimRows claims, Orders orders) {
        this.stock = stock;
        this.claims = claims;
        this.orders = orders;
    }

    /** The caller holds the sale's lock and the orders', and appends the changes to the ledger. */
    Result replace(Terms terms, List<Decided> expired) {
        var haveOne = new HashSet<>(
                claims.liveOrders(terms.ref(), Decided.buyers(expired)).keySet());
        List<Decided> wanting = expired.stream()
                .filter(each -> haveOne.add(each.order().userId()))
                .toList();
        Stock.Reissued units = stock.reissueFree(terms, wanting.size());
        List<Decided> served = wanting.subList(0, units.ids().size());
        var newIds = new HashMap<Long, Long>();
        var changes = new ArrayList<>(units.changes());
        if (!served.isEmpty()) {
            Iterator<Long> id = units.ids().iterator();
            served.forEach(each -> newIds.put(each.order().orderId(), id.next()));
            orders.markReplaced(newIds);
            changes.add(claims.grant(
                    terms,
                    Decided.buyers(served),
                    units.ids(),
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
