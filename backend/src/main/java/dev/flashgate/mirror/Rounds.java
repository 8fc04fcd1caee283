package dev.flashgate.mirror;

import dev.flashgate.ledger.Head;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Chores;
import dev.flashgate.sale.Status;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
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

    private final Chores chores;
    private final List<Consumer<List<Head>>> ofCurrentSales = new ArrayList<>();
    private final List<Consumer<List<Head>>> ofRestingSales = new ArrayList<>();

    Rounds(Table table, Chores chores) {
        this.chores = chores;
        var rota = new Rota();
        var turn = new AtomicInteger();
        chores.add("check the current sales", () -> deal(rota.due(table.current()), ofCurrentSales));
        chores.add(
                "check the resting sales",
                () -> deal(table.resting(Math.floorMod(turn.incrementAndGet(), Rota.TURNS)), ofRestingSales));
    }

    /**
     * Sales that take buyers now or soon, or have holds, are mended by threads of their own, and never wait for others.
     *
     * @param suspects picks those of a round's sales that need work
     * @param mend does a bounded piece of it, and says whether more is ready
     */
    public void add(String activity, Function<List<Head>, List<SaleRef>> suspects, Predicate<SaleRef> mend) {
        Consumer<Collection<SaleRef>> current = chores.crew(activity, 4, mend);
        Consumer<Collection<SaleRef>> resting = chores.crew(activity, 1, mend);
        ofCurrentSales.add(due -> current.accept(suspects.apply(due)));
        ofRestingSales.add(due -> resting.accept(suspects.apply(due)));
    }

    private static void deal(List<Head> due, List<Consumer<List<Head>>> checks) {
        if (!due.isEmpty()) {
            checks.forEach(check -> check.accept(due));
        }
    }
}
