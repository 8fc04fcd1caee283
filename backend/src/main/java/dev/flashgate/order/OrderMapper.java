package dev.flashgate.order;

import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Literals;
import java.time.Instant;
import java.util.List;
import org.apache.ibatis.annotations.Arg;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Options;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.ResultMap;
import org.apache.ibatis.annotations.Results;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.apache.ibatis.mapping.StatementType;

@Mapper
interface OrderMapper {
    record Holding(int saleNo, String id, int revision, long nowMillis) {}

    String ORDERS = "SELECT " + Order.BASKET + """
             AS spelled_basket, order_id, sale_no, s.id AS sale_id, user_id, state,
                   held_at, expires_at, confirmed_at, closed_at, number, replaced_by,
              IF(state = 'cancelled', (SELECT spent_in IS NULL FROM former_holders f WHERE f.user_id = o.user_id AND f.order_id = o.order_id), FALSE) AS taken_back
            FROM orders o FORCE INDEX (PRIMARY)
              JOIN sales s USING (sale_no) LEFT JOIN order_numbers USING (order_id)
              LEFT JOIN replacements USING (order_id)
            WHERE order_id IN (${ids}) AND state NOT IN ('free', 'part')""";

    /** Keeps the deadline that applied when the order left the held state. */
    String FIX_DEADLINE = "expires_at = IF(state = 'held' AND ${holdsUntil} > expires_at, ${holdsUntil}, expires_at)";

    record Placed(long orderId, int saleNo, String saleId) {
        SaleRef sale() {
            return new SaleRef(saleNo, saleId);
        }
    }

    record Owned(String userId, long orderId) {}

    record Hold(long orderId, String userId, String spelledBasket) {}

    // Columns are spelled out, because MyBatis would otherwise search for the constructor again for each row.
    @Select(ORDERS)
    @Options(statementType = StatementType.STATEMENT)
    @Results(id = "order")
    @Arg(column = "order_id", javaType = long.class)
    @Arg(column = "sale_no", javaType = int.class)
    @Arg(column = "sale_id", javaType = String.class)
    @Arg(column = "spelled_basket", javaType = String.class)
    @Arg(column = "user_id", javaType = String.class)
    @Arg(column = "state", javaType = State.class)
    @Arg(column = "held_at", javaType = Instant.class)
    @Arg(column = "expires_at", javaType = Instant.class)
    @Arg(column = "confirmed_at", javaType = Instant.class)
    @Arg(column = "closed_at", javaType = Instant.class)
    @Arg(column = "number", javaType = String.class)
    @Arg(column = "replaced_by", javaType = Long.class)
    @Arg(column = "taken_back", javaType = boolean.class)
    List<Order> find(@Param("ids") Literals ids);

    @Select("""
            SELECT order_id, o.sale_no, s.id FROM orders o FORCE INDEX (PRIMARY) STRAIGHT_JOIN sales s ON s.sale_no = o.sale_no
            WHERE order_id IN (${ids}) AND state NOT IN ('free', 'part')""")
    @Options(statementType = StatementType.STATEMENT)
    @Arg(column = "order_id", javaType = long.class)
    @Arg(column = "sale_no", javaType = int.class)
    @Arg(column = "id", javaType = String.class)
    List<Placed> salesOf(@Param("ids") Literals ids);

    @Select(ORDERS + " FOR UPDATE OF o")
    @Options(statementType = StatementType.STATEMENT)
    @ResultMap("order")
    List<Order> lock(@Param("ids") Literals ids);

    @Select("SELECT " + Order.BASKET + """
             AS spelled_basket, order_id, user_id FROM orders o FORCE INDEX (PRIMARY) STRAIGHT_JOIN sales s ON s.sale_no = o.sale_no
            WHERE order_id IN (${ids}) AND state = 'held' FOR UPDATE OF o""")
    @Options(statementType = StatementType.STATEMENT)
    @Arg(column = "order_id", javaType = long.class)
    @Arg(column = "user_id", javaType = String.class)
    @Arg(column = "spelled_basket", javaType = String.class)
    List<Hold> lockHolds(@Param("ids") Literals ids);

    @Update("UPDATE orders SET " + FIX_DEADLINE
            + ", state = 'confirmed', confirmed_at = ${now}, room = NULL WHERE ${ids} AND state = 'held'")
    @Options(statementType = StatementType.STATEMENT)
    int confirm(Literals ids, Literals now, Literals holdsUntil);

    @Update("UPDATE orders SET " + FIX_DEADLINE
            + ", state = ${to}, closed_at = ${now}, room = NULL WHERE ${ids} AND state = ${from}")
    @Options(statementType = StatementType.STATEMENT)
    int close(Literals ids, Literals from, Literals to, Literals now, Literals holdsUntil);

    @Update("""
        DELETE FROM holders WHERE sale_no = ${saleNo} AND user_id IN (${buyers});
        INSERT INTO former_holders (order_id, user_id, spent_in) VALUES ${orders}""")
    @Options(statementType = StatementType.STATEMENT)
    int releaseHolders(int saleNo, Literals buyers, Literals orders);

    /** A hold that was paid in time after all was not given up. */
    @Insert("""
            INSERT INTO replacements (order_id, replaced_by) VALUES ${rows};
            UPDATE orders o STRAIGHT_JOIN former_holders f ON f.user_id = o.user_id AND f.order_id = o.order_id
            SET f.spent_in = NULL WHERE o.order_id IN (${expired})""")
    @Options(statementType = StatementType.STATEMENT)
    void insertReplacements(Literals rows, Literals expired);

    @Select("""
            SELECT sale_no, id, revision, CAST(UNIX_TIMESTAMP(NOW(3)) * 1000 AS SIGNED) AS now_millis
            FROM sales JOIN ledger_heads USING (sale_no) WHERE retired = FALSE AND held > 0""")
    List<Holding> salesWithHolds();

    /** Oldest first. */
    @Select("""
        SELECT user_id, order_id FROM (
          SELECT user_id, order_id, NULL AS closed_at FROM holders WHERE sale_no = ${saleNo} AND user_id IN (${buyers}) UNION ALL
          SELECT f.user_id, f.order_id, closed_at FROM former_holders f STRAIGHT_JOIN orders o ON o.order_id = f.order_id
          WHERE f.user_id IN (${buyers}) AND sale_no = ${saleNo}) own
        ORDER BY closed_at IS NULL, closed_at""")
    @Options(statementType = StatementType.STATEMENT)
    @Arg(column = "user_id", javaType = String.class)
    @Arg(column = "order_id", javaType = long.class)
    List<Owned> ofBuyers(int saleNo, Literals buyers);
}
