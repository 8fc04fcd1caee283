package dev.flashgate.audit;

import java.util.List;
import java.util.function.ToLongFunction;
import org.springframework.jdbc.core.DataClassRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Each item's units, counted from the rows themselves. A part is in its order's state. */
record UnitRows(List<Units> items) {
    private static final String BY_ITEM = """
            SELECT item_no, i.stock, i.units_to_make AS unprepared, COALESCE(found.free, 0) AS free,
              COALESCE(found.held, 0) AS held, COALESCE(found.confirmed, 0) AS confirmed,
              item_no > 0 AND NOT (COALESCE(c.free, 0), COALESCE(c.held, 0), COALESCE(c.confirmed, 0))
                = (COALESCE(found.free, 0), COALESCE(found.held, 0), COALESCE(found.confirmed, 0)) AS miscounted
            FROM items i LEFT JOIN item_counts c USING (sale_no, item_no) LEFT JOIN (
              SELECT item_no, SUM(IF(state = 'free', units, 0)) AS free, SUM(IF(state = 'held', units, 0)) AS held,
                SUM(IF(state = 'confirmed', units, 0)) AS confirmed
              FROM (SELECT item_no, state, COUNT(*) AS units FROM orders WHERE sale_no = :sale GROUP BY item_no, state
                UNION ALL
                SELECT part.item_no, o.state, COUNT(*) FROM order_parts p JOIN orders o USING (order_id)
                  JOIN orders part ON part.order_id = p.part_id
                WHERE p.sale_no = :sale GROUP BY part.item_no, o.state) states
              GROUP BY item_no) found USING (item_no)
            WHERE i.sale_no = :sale""";

    /** @param miscounted whether the stored counts differ from the rows */
    record Units(int itemNo, long stock, long unprepared, long free, long held, long confirmed, boolean miscounted) {
        long oversold() {
            return held + confirmed - stock;
        }

        long surplus() {
            return oversold() + free + unprepared;
        }
    }

    static UnitRows count(JdbcClient jdbc, int saleNo) {
        return new UnitRows(jdbc.sql(BY_ITEM)
                .param("sale", saleNo)
                .query(new DataClassRowMapper<>(Units.class))
                .list());
    }

    /** Of the items for which it is above zero, so that one item's fault cannot make up for another's. */
    long sum(ToLongFunction<Units> count) {
        return items.stream()
                .mapToLong(item -> Math.max(0, count.applyAsLong(item)))
                .sum();
    }
}
