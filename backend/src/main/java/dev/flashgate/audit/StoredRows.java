package dev.flashgate.audit;

import dev.flashgate.ledger.Basket;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.web.Problem;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** What MySQL holds for one sale, counted from the rows themselves. */
final class StoredRows {
    record Figures(
            boolean retired,

            long overdueHolds,
            long holdsCutShort,
            long unitsInUseTwice,
            long buyersWithSeveralOrders,
            long ordersOverTheLimit,
            long payments,
            long refundsOwed,
            long paymentsWithoutOrder,
            long ordersNotPaidOnce) {}

    private static final String ORDER_PRICE = """
            (COALESCE(i.price, sales.price) + (SELECT COALESCE(SUM(COALESCE(pi.price, sales.price)), 0)
              FROM allowed_parts a JOIN order_parts op USING (sale_no, part_no) JOIN items pi USING (sale_no, item_no)
              WHERE a.sale_no = o.sale_no AND op.order_id = o.order_id))""";

    private static final String FIGURES =
            """
            SELECT s.retired, counts.*, money.*,
              (SELECT COUNT(*) FROM (
                 SELECT 1 FROM (SELECT unit_no FROM orders WHERE sale_no = :sale AND state IN ('free', 'held', 'confirmed')
                  UNION ALL SELECT part.unit_no FROM order_parts p JOIN orders o USING (order_id)
                    JOIN orders part ON part.order_id = p.part_id
                  WHERE p.sale_no = :sale AND o.state IN ('held', 'confirmed')) in_use
                GROUP BY unit_no HAVING COUNT(*) > 1) units) AS units_in_use_twice,
              (SELECT COUNT(*) FROM (
                 SELECT 1 FROM orders WHERE sale_no = :sale AND user_id <> '0' AND state IN ('held', 'confirmed')
                 GROUP BY user_id HAVING COUNT(*) > 1) buyers) AS buyers_with_several_orders,
              (SELECT COUNT(*) FROM (
                SELECT 1 FROM order_parts WHERE sale_no = :sale GROUP BY order_id
                HAVING COUNT(*) >= (SELECT max_per_buyer FROM sales WHERE sale_no = :sale)) large) AS orders_over_the_limit
            FROM sales s,
              (SELECT COUNT(IF(state = 'held' AND GREATEST(expires_at + INTERVAL %1$s MICROSECOND,
                                 COALESCE(holds_until + INTERVAL %2$s MICROSECOND, expires_at))
                               < (SELECT beat_at FROM heartbeat) - INTERVAL grace_seconds + 10 SECOND, 1, NULL)) AS overdue_holds,
                      COUNT(IF(state = 'expired' AND held_at + INTERVAL %1$s MICROSECOND
                               > closed_at - INTERVAL hold_seconds + grace_seconds SECOND, 1, NULL)) AS holds_cut_short,
                      COUNT(IF(state IN ('confirmed', 'refunded') AND %3$s > 0 AND 1 <> (
                               SELECT COUNT(*) FROM payments p FORCE INDEX (by_order)
                               WHERE p.order_id = o.order_id AND outcome = 'confirmed'
                                 AND amount - extra = %3$s AND p.currency = sales.currency), 1, NULL)) AS orders_not_paid_once
               FROM orders o JOIN sales USING (sale_no) JOIN items i USING (sale_no, item_no) WHERE sale_no = :sale) counts,
              (SELECT COUNT(*) AS payments,
                      COUNT(IF(outcome = 'refund_due' AND settled_at IS NULL, 1, NULL)) AS refunds_owed,
                      COUNT(IF(outcome = 'confirmed' AND state NOT IN ('confirmed', 'refunded'), 1, NULL))
                        AS payments_without_order
               FROM payments JOIN orders USING (order_id) WHERE sale_no = :sale) money
            WHERE s.sale_no = :sale""".formatted(downtimeSince("o.held_at"), downtimeSince("sales.holds_extended_at"), ORDER_PRICE);

    final SaleRef sale;

    private final Connection connection;
    private final JdbcTemplate jdbc;
    private final int saleNo;

    StoredRows(Connection connection, String saleId) {
        this.connection = connection;
        jdbc = new JdbcTemplate(new SingleConnectionDataSource(connection, true));
        jdbc.setFetchSize(Integer.MIN_VALUE); // Connector/J's sign to stream rows
        saleNo = JdbcClient.create(jdbc)
                .sql("SELECT sale_no FROM sales WHERE id = ? AND NOT deleted")
                .param(saleId)
                .query(Integer.class)
                .optional()
                .orElseThrow(Problem::noSuchSale);
        sale = new SaleRef(saleNo, saleId);
    }

    Figures figures() {
        return JdbcClient.create(jdbc)
                .sql(FIGURES)
                .param("sale", saleNo)
                .query(Figures.class)
                .single();
    }

    UnitRows units() {
        return UnitRows.count(JdbcClient.create(jdbc), saleNo);
    }

    /** The promises of the features that this sale uses. */
    Map<String, Promise> featurePromises() {
        var promises = new HashMap<String, Promise>();
        DrawRows.judge(JdbcClient.create(jdbc), saleNo).ifPresent(promise -> promises.put("draw", promise));
        LineRows.judge(JdbcClient.create(jdbc), saleNo).ifPresent(promise -> promises.put("line", promise));
        JobRows.judge(JdbcClient.create(jdbc), saleNo).ifPresent(promise -> promises.put("delivery", promise));
        return promises;
    }

    /** Streams the free rows and the live orders, as they are now. */
    void scan(Consumer<Basket.Row> freeRow, ObjLongConsumer<String> liveOrder) throws SQLException {
        connection.commit(); // leaves the earlier snapshot
        RowCallbackHandler sort = row -> {
            if (row.getBoolean(3)) {
                freeRow.accept(new Basket.Row(row.getLong(1), row.getInt(4)));
            } else {
                liveOrder.accept(row.getString(2), row.getLong(1));
            }
        };
        jdbc.query(
                "SELECT order_id, user_id, state = 'free', item_no FROM orders WHERE sale_no = ? AND state IN ('free', 'held', 'confirmed')",
                sort,
                saleNo);
    }

    /** The microseconds of outage from a time on, until the order was closed. */
    private static String downtimeSince(String time) {
        return """
            (SELECT COALESCE(SUM(TIMESTAMPDIFF(MICROSECOND, GREATEST(g.began_at, %1$s),
               LEAST(g.ended_at, COALESCE(o.closed_at, g.ended_at)))), 0)
             FROM outages g WHERE g.ended_at > %1$s AND g.began_at < COALESCE(o.closed_at, g.ended_at))""".formatted(time);
    }
}
