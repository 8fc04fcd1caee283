package dev.flashgate.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.order.OrderView;
import dev.flashgate.order.Orders;
import dev.flashgate.outage.Outages;
import dev.flashgate.platform.Literals;
import dev.flashgate.platform.Replicas;
import dev.flashgate.sale.Sale;
import dev.flashgate.sale.Sales;
import dev.flashgate.web.Flaw;
import dev.flashgate.web.Paging;
import dev.flashgate.web.Problem;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Finds orders by whatever a buyer can quote. */
@RestController
class Search {
    private static final int MAX_QUERY_BYTES = 255;

    record Match(String matchedBy, long orderId) {}

    record Found(String matchedBy, @JsonUnwrapped OrderView order) {}

    @Mapper
    interface Table {
        @Select("""
                SELECT 'orderId' AS matched_by, order_id FROM orders WHERE order_id = #{orderId}
                UNION ALL SELECT 'orderNumber', order_id FROM order_numbers WHERE number IN (#{trimmed}, UPPER(#{trimmed}))
                UNION ALL SELECT 'paymentId', order_id FROM payments WHERE payment_id IN (${spellings})
                UNION ALL (SELECT 'userId', order_id FROM sales STRAIGHT_JOIN holders ON holders.sale_no = sales.sale_no AND user_id = #{exact})
                UNION ALL (SELECT 'userId', order_id FROM sales STRAIGHT_JOIN holders ON holders.sale_no = sales.sale_no AND user_id = #{trimmed})
                UNION ALL (SELECT 'userId', order_id FROM former_holders WHERE user_id IN (${spellings}) ORDER BY order_id DESC LIMIT #{limit})
                ORDER BY order_id DESC""")
        List<Match> find(long orderId, String exact, String trimmed, Literals spellings, int limit);
    }

    private final Table table;
    private final Orders orders;
    private final Sales sales;
    private final Replicas replicas;
    private final Outages outages;

    Search(Table table, Orders orders, Sales sales, Replicas replicas, Outages outages) {
        this.table = table;
        this.orders = orders;
        this.sales = sales;
        this.replicas = replicas;
        this.outages = outages;
    }

    /** Pasted text often has spaces around it, but an id may have them too, so both spellings are tried. */
    @GetMapping("/admin/search")
    List<Found> search(
            @RequestParam(defaultValue = "") String q, @RequestParam(defaultValue = Paging.DEFAULT_LIMIT) int limit) {
        if (q.isEmpty() || q.getBytes(UTF_8).length > MAX_QUERY_BYTES) {
            throw Problem.invalid("q", Flaw.WRONG_BYTE_LENGTH, MAX_QUERY_BYTES);
        }
        String trimmed = q.strip();
        long orderId = trimmed.matches("\\d{1,18}|[1-8]\\d{18}") ? Long.parseLong(trimmed) : 0;
        return replicas.read(() -> {
            var seen = new HashSet<Long>();
            var definitions = new HashMap<SaleRef, Sale>();
            return table.find(orderId, q, trimmed, Literals.texts(List.of(q, trimmed)), Paging.checked(limit)).stream()
                    .filter(match -> seen.add(match.orderId))
                    .limit(limit)
                    .flatMap(match -> orders.find(match.orderId).stream()
                            .map(order -> new Found(
                                    match.matchedBy,
                                    OrderView.of(
                                            order,
                                            definitions.computeIfAbsent(order.sale(), sales::read),
                                            sales.catalog(order.sale()),
                                            outages.lately()))))
                    .toList();
        });
    }
}
