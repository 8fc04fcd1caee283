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
    record Holder(long orderId, String userId) {}

    record Row(long orderId, String userId, int itemNo, boolean isFree) {}

    /**
     * Returns how many rows were still free. Fails on a buyer who has a live order.
     *
     * @param unchecked the sales whose buyers' bars were not looked up, or 0. Nothing is claimed if anyone has one there.
     */
    @Update("""
        UPDATE orders FORCE INDEX (PRIMARY)
        SET user_id = ${buyersById}, state = IF(${confirmedAt} IS NULL, 'held', 'confirmed'),
            held_at = ${now}, expires_at = ${now} + INTERVAL (${holdSeconds}) SECOND, confirmed_at = ${confirmedAt},
            room = IF(${confirmedAt} IS NULL, '.......', NULL)
        WHERE ${rows} AND user_id = '0' AND state = 'free' AND (0 IN (${unchecked}) OR NOT (
          EXISTS (SELECT 1 FROM block_list WHERE size > 0) OR
          EXISTS (SELECT 1 FROM ledger FORCE INDEX (by_kind) WHERE sale_no IN (${unchecked}) AND kind IN ('expired', 'cancelled'))))
        LIMIT ${count};
            INSERT INTO holders (sale_no, order_id, user_id) VALUES ${holders}""")
    @Options(statementType = StatementType.STATEMENT)
    int claim(
            Literals rows,
            Literals unchecked,
            Literals buyersById,
            int count,
            Literals now,
            Literals holdSeconds,
            Literals confirmedAt,
            Literals holders);

    /** Returns how many rows were still free. Fails on an order with more units than the sale allows. */
    @Update("""
            UPDATE orders FORCE INDEX (PRIMARY) SET state = 'part'
            WHERE ${rows} AND user_id = '0' AND state = 'free';
            INSERT INTO order_parts (sale_no, part_no, order_id, part_id, item_no) VALUES ${parts}""")
    @Options(statementType = StatementType.STATEMENT)
    int claimParts(Literals rows, Literals parts);

    /** Waits for a commit whose reply was lost, so that its result is seen. */
    @Select("""
            SELECT order_id, user_id, item_no, state = 'free' AS is_free FROM orders FORCE INDEX (PRIMARY)
            WHERE order_id IN (${ids}) AND sale_no = #{saleNo} FOR UPDATE""")
    List<Row> lockRows(int saleNo, Literals ids);

    @Select("""
            SELECT order_id, user_id FROM holders
            WHERE sale_no = #{saleNo} AND user_id IN (${buyers})""")
    List<Holder> liveOrders(int saleNo, Literals buyers);
}
