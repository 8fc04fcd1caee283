package dev.flashgate.webhook;

import com.fasterxml.jackson.annotation.JsonRawValue;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Literals;
import java.time.Instant;
import java.util.List;
import org.apache.ibatis.annotations.Arg;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Options;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.apache.ibatis.mapping.StatementType;
import org.jspecify.annotations.Nullable;

@Mapper
interface RetryMapper {
    record Failure(
            String id,
            int attempts,
            String lastError,
            @Nullable Instant nextAttemptAt,
            @JsonRawValue String event) {}

    String WITH_WORK = """
            SELECT s.sale_no, s.id
            FROM sales s STRAIGHT_JOIN ledger_heads h ON h.sale_no = s.sale_no
              LEFT JOIN ledger_cursors c ON c.sale_no = s.sale_no AND c.reader = #{reader}
            WHERE webhook_url IS NOT NULL AND (h.seq >= COALESCE(c.seq, 1)
              OR EXISTS (SELECT 1 FROM webhook_retries r WHERE r.sale_no = s.sale_no AND due_at <= NOW(3)))""";

    @Select(WITH_WORK + " AND retired = #{retired}")
    @Arg(column = "sale_no", javaType = int.class)
    @Arg(column = "id", javaType = String.class)
    List<SaleRef> salesWithWork(String reader, boolean retired);

    @Select(WITH_WORK + " AND s.sale_no IN (${saleNos})")
    List<SaleRef> withWorkAmong(String reader, Literals saleNos);

    @Select("SELECT sale_no, id FROM (SELECT DISTINCT sale_no FROM webhook_retries) failed JOIN sales USING (sale_no)")
    List<SaleRef> salesWithFailures();

    @Select("""
            SELECT event_id AS id, body, attempts FROM webhook_retries
            WHERE sale_no = #{saleNo} AND due_at <= NOW(3) ORDER BY due_at LIMIT #{limit}""")
    List<Delivery> due(int saleNo, int limit);

    @Insert("""
            INSERT INTO webhook_retries (sale_no, attempts, event_id, body, last_error, due_at) VALUES ${rows} AS new
            ON DUPLICATE KEY UPDATE attempts = new.attempts, last_error = new.last_error, due_at = new.due_at""")
    @Options(statementType = StatementType.STATEMENT)
    void schedule(@Param("rows") Literals rows);

    @Delete("DELETE FROM webhook_retries WHERE sale_no = #{saleNo} AND event_id IN (${ids})")
    void delivered(int saleNo, Literals ids);

    @Select("""
            SELECT event_id AS id, attempts, last_error, due_at AS next_attempt_at, body AS event FROM webhook_retries
            WHERE sale_no = #{saleNo} AND event_id > #{after} ORDER BY event_id LIMIT #{limit}""")
    List<Failure> failures(int saleNo, String after, int limit);

    @Select("""
            SELECT event_id FROM webhook_retries
            WHERE sale_no = #{saleNo} AND event_id > #{after} ORDER BY event_id LIMIT #{limit}""")
    List<String> failedIds(int saleNo, String after, int limit);

    @Update(
            "UPDATE webhook_retries SET attempts = 0, due_at = NOW(3) WHERE sale_no = #{saleNo} AND event_id IN (${ids})")
    int replay(int saleNo, Literals ids);

    @Select(
            "SELECT COUNT(*) FROM (SELECT 1 FROM webhook_retries FORCE INDEX (due) WHERE sale_no = #{saleNo} LIMIT #{limit}) retries")
    long count(int saleNo, int limit);
}
