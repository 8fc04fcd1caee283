package dev.flashgate.sale;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonRawValue;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Json;
import dev.flashgate.platform.Literals;
import dev.flashgate.platform.Replicas;
import dev.flashgate.web.Paging;
import java.time.Instant;
import java.util.List;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Options;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.mapping.StatementType;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.context.request.RequestAttributes;
import org.springframework.web.context.request.RequestContextHolder;

/** What operators did, written in the transaction that did it. */
@RestController
public class OperatorLog {
    /** The request attribute that has the name of the key that is acting. */
    public static final String ACTOR = "flashgate.actor";

    record Line(
            String id,
            Instant at,
            @Nullable String actor,
            @Nullable String saleId,
            String action,
            @JsonRawValue String detail) {}

    /** For a batch, whose calls each have their own actor. */
    public record Action(String actor, @Nullable String saleId, String name, Object detail) {}

    @Mapper
    interface Table {
        @Insert("INSERT INTO operator_log (actor, sale_id, action, detail) VALUES ${rows}")
        @Options(statementType = StatementType.STATEMENT)
        void insert(@Param("rows") Literals rows);

        @Select("""
                SELECT id, at, actor, sale_id, action, detail FROM operator_log l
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
        record(List.of(new Action(actor(), sale.id(), action, detail)));
    }

    /** For what concerns no sale. */
    public void record(String action, Object detail) {
        record(List.of(new Action(actor(), null, action, detail)));
    }

    public void record(List<Action> actions) {
        if (!actions.isEmpty()) {
            table.insert(Literals.rows(
                    actions,
                    (row, action) -> row.text(action.actor)
                            .text(action.saleId)
                            .text(action.name)
                            .text(Json.write(action.detail))));
        }
    }

    /** The name of the key that makes the present request. */
    public static String actor() {
        return (String) requireNonNull(
                RequestContextHolder.currentRequestAttributes().getAttribute(ACTOR, RequestAttributes.SCOPE_REQUEST));
    }

    @GetMapping("/admin/log")
    List<Line> newest(
            @RequestParam(required = false) @Nullable String sale,
            @RequestParam(defaultValue = "" + Long.MAX_VALUE) long before,
            @RequestParam(defaultValue = Paging.DEFAULT_LIMIT) int limit) {
        return replicas.read(() -> table.newest(sale, before, Paging.checked(limit)));
    }
}
