package dev.flashgate.payment;

import com.fasterxml.jackson.annotation.JsonFormat;
import dev.flashgate.platform.Literals;
import java.time.Instant;
import java.util.List;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Options;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.apache.ibatis.mapping.StatementType;

@Mapper
interface PaymentMapper {
    String PAYMENTS =
            "SELECT payment_id, order_id, amount, extra, currency, outcome, reason, reported_at, settled_at, paid_at, replaced_order_id AS replaces FROM payments ";

    record Owed(
            String paymentId,
            @JsonFormat(shape = JsonFormat.Shape.STRING) long orderId,
            String saleId,
            String userId,
            long amount,
            String currency,
            Payment.Reason reason,
            Instant reportedAt) {}

    @Select(PAYMENTS + "WHERE payment_id IN (${ids})")
    @Options(statementType = StatementType.STATEMENT)
    List<Payment> find(@Param("ids") Literals ids);

    @Select(PAYMENTS + "FORCE INDEX (by_order) WHERE order_id IN (${ids}) ORDER BY reported_at")
    @Options(statementType = StatementType.STATEMENT)
    List<Payment> ofOrders(@Param("ids") Literals ids);

    @Insert(
            "INSERT INTO payments (order_id, amount, extra, payment_id, currency, outcome, reason, reported_at, paid_at, replaced_order_id) VALUES ${rows}")
    @Options(statementType = StatementType.STATEMENT)
    void insert(@Param("rows") Literals rows);

    @Select("""
            SELECT payment_id, order_id, s.id AS sale_id, user_id, amount, p.currency, reason, reported_at
            FROM payments p JOIN orders USING (order_id) JOIN sales s USING (sale_no)
            WHERE outcome = 'refund_due' AND settled_at IS NULL AND payment_id > #{after}
            ORDER BY payment_id LIMIT #{limit}""")
    List<Owed> owed(String after, int limit);

    @Update("""
            UPDATE payments SET settled_at = NOW(3)
            WHERE payment_id = #{paymentId} AND outcome = 'refund_due' AND settled_at IS NULL""")
    int settle(String paymentId);
}
