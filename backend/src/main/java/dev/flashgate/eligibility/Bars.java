package dev.flashgate.eligibility;

import dev.flashgate.platform.Literals;
import dev.flashgate.sale.Terms;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Options;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.mapping.StatementType;
import org.springframework.stereotype.Component;

/** MySQL's word on who may not take part. Edges refuse nearly all of them first, from their copies. */
@Component
public class Bars {
    record Found(String userId, Bar bar) {}

    @Mapper
    interface Table {
        @Select("""
                SELECT user_id, 'too_many_holds' AS bar FROM former_holders WHERE user_id IN (${buyers}) AND spent_in = ${saleNo}
                GROUP BY user_id HAVING COUNT(*) >= (SELECT max_holds FROM sales WHERE sale_no = ${saleNo})
                UNION ALL SELECT user_id, 'blocked' FROM blocks WHERE user_id IN (${buyers}) AND in_force""")
        @Options(statementType = StatementType.STATEMENT)
        List<Found> find(int saleNo, Literals buyers);
    }

    private final Table table;
    private final Eligibility eligibility;

    Bars(Table table, Eligibility eligibility) {
        this.table = table;
        this.eligibility = eligibility;
    }

    /** The first bar of each buyer who has any. The caller shares the sale's lock, and may change the map. */
    public Map<String, Bar> against(Terms terms, List<String> buyers) {
        var bars = new HashMap<String, Bar>();
        eligibility.outsiders(terms, buyers).forEach(buyer -> bars.put(buyer, Bar.NOT_ELIGIBLE));
        table.find(terms.saleNo(), Literals.texts(buyers))
                .forEach(found ->
                        bars.merge(found.userId, found.bar, BinaryOperator.minBy(Comparator.<Bar>naturalOrder())));
        return bars;
    }
}
