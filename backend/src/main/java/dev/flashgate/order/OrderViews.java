package dev.flashgate.order;

import static java.util.Objects.requireNonNull;

import dev.flashgate.ledger.SaleRef;
import dev.flashgate.outage.Downtime;
import dev.flashgate.outage.Outages;
import dev.flashgate.sale.Catalog;
import dev.flashgate.sale.Lock;
import dev.flashgate.sale.Sale;
import dev.flashgate.sale.Sales;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import org.springframework.stereotype.Component;

/** Reads a batch of orders with all that it takes to show them. */
@Component
public class OrderViews {
    public record Shown(Order order, Sale sale, Catalog catalog, OrderView view) {}

    private final Orders orders;
    private final Sales sales;
    private final Outages outages;

    OrderViews(Orders orders, Sales sales, Outages outages) {
        this.orders = orders;
        this.sales = sales;
        this.outages = outages;
    }

    /** Those that exist, by id. The caller may change the map. */
    public Map<Long, Shown> find(Collection<Long> orderIds) {
        Collection<Order> found = orders.find(orderIds).values();
        Map<SaleRef, Sale> theirSales = sales.read(Order.salesOf(found), Lock.NONE);
        Downtime downtime = outages.lately();
        Map<Long, Shown> shown = HashMap.newHashMap(found.size());
        for (Order order : found) {
            Sale sale = requireNonNull(theirSales.get(order.sale()));
            Catalog catalog = sales.catalog(order.sale());
            shown.put(order.orderId(), new Shown(order, sale, catalog, OrderView.of(order, sale, catalog, downtime)));
        }
        return shown;
    }
}
