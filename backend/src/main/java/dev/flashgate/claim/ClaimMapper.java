package dev.flashgate.claim;

import dev.flashgate.platform.Literals;
import java.time.Instant;
import java.util.List;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

@Mapper
interface ClaimMapper {
    record Row(long orderId, String userId) {}

    @Update("""
            UPDATE orders FORCE INDEX (PRIMARY)
            SET user_id = CASE order_id ${buyersById} END, state = #{state},
                held_at = #{now}, expires_at = #{expiresAt}, confirmed_at = #{confirmedAt}
            WHERE order_id IN (${ids}) AND sale_no = #{saleNo} AND user_id = '0' AND state = 'free'
            LIMIT #{count}""")
    int claim(
            int saleNo,
            Literals ids,
            Literals buyersById,
            int count,
            String state,
            Instant now,
            Instant expiresAt,
            @Nullable Instant confirmedAt);

    /** Waits for a commit whose reply was lost, so that its result is seen. */
    @Select("""
            SELECT order_id, user_id FROM orders FORCE INDEX (PRIMARY)
            WHERE order_id IN (${ids}) AND sale_no = #{saleNo} FOR UPDATE""")
    List<Row> lockRows(int saleNo, Literals ids);

    @Select("""
            SELECT order_id, user_id FROM orders
            WHERE sale_no = #{saleNo} AND user_id IN (${buyers}) AND live = TRUE""")
    List<Row> liveOrders(int saleNo, Literals buyers);
}
