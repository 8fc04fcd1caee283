package dev.flashgate.order;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.flashgate.mirror.Mirror;
import dev.flashgate.outage.Outages;
import dev.flashgate.sale.Sales;
import dev.flashgate.web.Caller;
import dev.flashgate.web.Fields;
import dev.flashgate.web.Rights;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;

/** The calls that read one order or end it. */
@RestController
class OrderController {
    private final Orders orders;
    private final OrderReader reader;
    private final Returns returns;
    private final Mirror mirror;
    private final Sales sales;
    private final Outages outages;

    OrderController(Orders orders, OrderReader reader, Returns returns, Mirror mirror, Sales sales, Outages outages) {
        this.sales = sales;
        this.orders = orders;
        this.reader = reader;
        this.returns = returns;
        this.mirror = mirror;
        this.outages = outages;
    }

    @GetMapping("/api/orders/{id}")
    OrderView show(@PathVariable String id, @RequestHeader(Caller.HEADER) Caller buyer) {
        return view(reader.ownedBy(buyer.id(), Order.parseId(id)));
    }

    @PostMapping("/api/orders/{id}/cancel")
    OrderView cancel(@PathVariable String id, @RequestHeader(Caller.HEADER) Caller buyer) {
        return view(returns.cancel(reader.ownedBy(buyer.id(), Order.parseId(id))));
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
        return view(returns.takeBack(orders.find(Order.parseId(id)).orElseThrow(Order::notFound), block));
    }

    @PostMapping("/admin/orders/{id}/refund")
    OrderView refund(@PathVariable String id, InputStream body) {
        boolean restock = Fields.read(body, List.of("restock")).flag("restock");
        return view(returns.refund(orders.find(Order.parseId(id)).orElseThrow(Order::notFound), restock));
    }

    private OrderView view(Order order) {
        return OrderView.of(order, mirror.definition(order.sale()), sales.catalog(order.sale()), outages.lately());
    }
}
