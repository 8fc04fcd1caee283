package dev.flashgate.mirror;

import dev.flashgate.ledger.Head;
import dev.flashgate.sale.Status;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.apache.ibatis.annotations.Arg;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.ResultMap;
import org.apache.ibatis.annotations.Results;
import org.apache.ibatis.annotations.Select;
import org.springframework.stereotype.Component;

/** Deals out the live sales to checks that run four times a second, so that those which sell now come first and often. */
@Component
public class Rounds {
    @Mapper
    interface Table {
        String LIVE =
                "SELECT sale_no, id, seq, free, held, confirmed FROM sales FORCE INDEX (live_sales) JOIN ledger_heads USING (sale_no) WHERE retired = FALSE";
        String IS_CURRENT = "(held > 0 OR (NOW(3) < " + Status.OVER_AT
                + " AND (mode = 'queue' OR starts_at < NOW(3) + INTERVAL 1 HOUR)))";

        @Select(LIVE + " AND " + IS_CURRENT)
        @Results(id = "head")
        @Arg(column = "sale_no", javaType = int.class)
        @Arg(column = "id", javaType = String.class)
        @Arg(column = "seq", javaType = long.class)
        @Arg(column = "free", javaType = int.class)
        @Arg(column = "held", javaType = int.class)
        @Arg(column = "confirmed", javaType = int.class)
        List<Head> current();

        @Select(LIVE + " AND sale_no % " + Rota.TURNS + " = #{turn} AND NOT " + IS_CURRENT)
        @ResultMap("head")
        List<Head> resting(int turn);
    }

    private final Table table;

    Rounds(Table table) {
        this.table = table;
    }

    /** For each round, the sales that take buyers now or soon, or have holds. */
    public Supplier<List<Head>> ofCurrentSales() {
        var rota = new Rota();
        return () -> rota.due(table.current());
    }

    /** For each round, a share of the others. */
    public Supplier<List<Head>> ofRestingSales() {
        var round = new AtomicInteger();
        return () -> table.resting(Math.floorMod(round.incrementAndGet(), Rota.TURNS));
    }
}
