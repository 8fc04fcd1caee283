package dev.flashgate.delivery;

import dev.flashgate.order.Order;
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
import org.jspecify.annotations.Nullable;

@Mapper
interface JobMapper {
    String JOBS = "SELECT " + Order.BASKET + """
             AS spelled_basket, d.order_id, d.sale_no, s.id AS sale_id, title, number AS order_number, d.state, version,
              created_at, d.changed_at, d.user_id, courier_id
            FROM deliveries d STRAIGHT_JOIN sales s ON s.sale_no = d.sale_no STRAIGHT_JOIN order_numbers n ON n.order_id = d.order_id
              STRAIGHT_JOIN orders o ON o.order_id = d.order_id
            """;

    @Insert("INSERT INTO deliveries (order_id, sale_no, user_id, created_at) VALUES ${rows}")
    @Options(statementType = StatementType.STATEMENT)
    void insert(@Param("rows") Literals rows);

    @Select(JOBS + "WHERE d.order_id IN (${ids})")
    List<Job> find(@Param("ids") Literals ids);

    @Select(JOBS + "WHERE d.state = 'open' AND d.order_id > #{after} ORDER BY d.order_id LIMIT #{limit}")
    List<Job> open(long after, int limit);

    @Select(
            JOBS
                    + "WHERE courier_id = #{courier} AND d.state = 'taken' AND d.order_id > #{after} ORDER BY d.order_id LIMIT #{limit}")
    List<Job> takenBy(String courier, long after, int limit);

    /** Returns 1 if the job stood as expected. */
    @Update("""
            UPDATE deliveries SET state = #{to}, courier_id = #{toCourier}, version = version + 1, changed_at = NOW(3)
            WHERE order_id = #{orderId} AND state = #{from} AND courier_id <=> #{fromCourier}""")
    int move(long orderId, Job.State from, @Nullable String fromCourier, Job.State to, @Nullable String toCourier);

    @Update(
            "UPDATE deliveries SET state = 'withdrawn', version = version + 1, changed_at = NOW(3) WHERE order_id = #{orderId} AND state IN ('open', 'taken')")
    int withdraw(long orderId);

    @Select("SELECT NOW(3)")
    Instant now();
}
