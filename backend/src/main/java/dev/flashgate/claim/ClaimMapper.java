package dev.flashgate.claim;

import dev.flashgate.platform.Literals;
import java.util.List;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Options;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.apache.ibatis.mapping.StatementType;

@Mapper
interface ClaimMapper {
    record Row(long orderId, String userId) {
        boolean isFree() {
            return userId.equals("0");
        }
    }

    /** Returns how many rows were still free. Fails on a buyer who has a live order. */
    @Update("""
        UPDATE orders FORCE INDEX (PRIMARY)
        SET user_id = CASE order_id ${buyersById} END, state = IF(${confirmedAt} IS NULL, 'held', 'confirmed'),
            held_at = ${now}, expires_at = ${expiresAt}, confirmed_at = ${confirmedAt},
            room = IF(${confirmedAt} IS NULL, '.......', NULL)
        WHERE ${ids} AND sale_no = ${saleNo} AND user_id = '0' AND state = 'free'
        LIMIT ${count};
            INSERT INTO holders (sale_no, order_id, user_id) VALUES ${holders}""")
    @Options(statementType = StatementType.STATEMENT)
    int claim(
            int saleNo,
            Literals ids,
            Literals buyersById,
            int count,
            Literals now,
            Literals expiresAt,
            Literals confirmedAt,
            Literals holders);

    /** Waits for a commit whose reply was lost, so that its result is seen. */
    @Select("""
            SELECT order_id, user_id FROM orders FORCE INDEX (PRIMARY)
            WHERE order_id IN (${ids}) AND sale_no = #{saleNo} FOR UPDATE""")
    List<Row> lockRows(int saleNo, Literals ids);

    @Select("""
            SELECT order_id, user_id FROM holders
            WHERE sale_no = #{saleNo} AND user_id IN (${buyers})""")
    List<Row> liveOrders(int saleNo, Literals buyers);
}
