package dev.flashgate.sale;

import com.fasterxml.jackson.annotation.JsonRawValue;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Json;
import dev.flashgate.platform.Replicas;
import dev.flashgate.web.Paging;
import java.time.Instant;
import java.util.List;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** What operators did, written in the transaction that did it. */
@RestController
public class OperatorLog {
    record Line(
            String id,
            Instant at,
            String saleId,
            String action,
            @JsonRawValue String detail) {}

    @Mapper
    interface Table {
        @Insert("INSERT INTO operator_log (sale_id, action, detail) VALUES (#{saleId}, #{action}, #{detail})")
        void insert(String saleId, String action, String detail);

        @Select("""
                SELECT id, at, sale_id, action, detail FROM operator_log l
                WHERE id < #{before} AND (#{saleId} IS NULL OR sale_id = #{saleId}) ORDER BY l.id DESC LIMIT #{limit}""")
        List<Line> newest(@Nullable String saleId, long before, int limit);
    }

    private final Table table;

    private final Replicas replicas;

    OperatorLog(Table table, Replicas replicas) {
        this.replicas = replicas;
        this.table = table;
    }

    public void record(SaleRef sale, String action, Object detail) {
        table.insert(sale.id(), action, Json.write(detail));
    }

    @GetMapping("/admin/log")
    List<Line> newest(
            @RequestParam(required = false) @Nullable String sale,
            @RequestParam(defaultValue = "" + Long.MAX_VALUE) long before,
            @RequestParam(defaultValue = Paging.DEFAULT_LIMIT) int limit) {
        return replicas.read(() -> table.newest(sale, before, Paging.checked(limit)));
    }
}
