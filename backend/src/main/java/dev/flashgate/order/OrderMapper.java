package dev.flashgate.order;

import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Literals;
import java.time.Instant;
import java.util.List;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

@Mapper
interface OrderMapper {
    String ORDERS = """
            SELECT order_id, sale_no, s.id AS sale_id, unit_no, generation, user_id, state,
                   held_at, expires_at, confirmed_at, closed_at, number
            FROM orders o FORCE INDEX (PRIMARY)
              JOIN sales s USING (sale_no) LEFT JOIN order_numbers USING (order_id)
            WHERE order_id IN (${ids}) AND state <> 'free'""";

    /** Keeps the deadline that applied when the order left the held state. */
    String FIX_DEADLINE =
            "expires_at = IF(state = 'held', GREATEST(expires_at, COALESCE(CAST(#{holdsUntil} AS DATETIME(3)), expires_at)), expires_at)";

    record Hold(long orderId, String userId, int unitNo, int generation) {}

    @Select(ORDERS)
    List<Order> find(@Param("ids") Literals ids);

    @Select(ORDERS + " FOR UPDATE OF o")
    List<Order> lock(@Param("ids") Literals ids);

    @Select("""
            SELECT order_id, user_id, unit_no, generation FROM orders FORCE INDEX (PRIMARY)
            WHERE order_id IN (${ids}) AND state = 'held' FOR UPDATE""")
    List<Hold> lockHolds(@Param("ids") Literals ids);

    @Update("UPDATE orders SET " + FIX_DEADLINE
            + ", state = 'confirmed', confirmed_at = #{now} WHERE order_id IN (${ids}) AND state = 'held'")
    int confirm(Literals ids, Instant now, @Nullable Instant holdsUntil);

    @Update("UPDATE orders SET " + FIX_DEADLINE
            + ", state = #{to}, closed_at = #{now} WHERE order_id IN (${ids}) AND state = #{from}")
    int close(Literals ids, State from, State to, Instant now, @Nullable Instant holdsUntil);

    @Select("SELECT sale_no, id FROM sales JOIN ledger_heads USING (sale_no) WHERE retired = FALSE AND held > 0")
    List<SaleRef> salesWithHolds();
}
