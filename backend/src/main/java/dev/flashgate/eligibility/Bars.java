package dev.flashgate.eligibility;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Literals;
import dev.flashgate.sale.Terms;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Options;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.mapping.StatementType;
import org.springframework.stereotype.Component;

/** MySQL's word on who may not take part. Edges refuse nearly all of them first, from their copies. */
@Component
public class Bars {
    public record Asking(Terms terms, List<String> buyers) {}

    /** @param spentIn the sale in which the buyer gave up a hold, or 0 for a block */
    record Found(String userId, int spentIn) {}

    @Mapper
    interface Table {
        @Select("""
                SELECT user_id, spent_in FROM former_holders FORCE INDEX (PRIMARY) WHERE user_id IN (${buyers}) AND spent_in IN (${saleNos})
                UNION ALL SELECT user_id, 0 FROM blocks FORCE INDEX (PRIMARY) WHERE user_id IN (${buyers}) AND in_force""")
        @Options(statementType = StatementType.STATEMENT)
        List<Found> find(Literals saleNos, Literals buyers);

        @Select("SELECT max_holds FROM sales WHERE sale_no = #{saleNo}")
        long maxHolds(int saleNo);
    }

    private final Table table;
    private final Eligibility eligibility;

    Bars(Table table, Eligibility eligibility) {
        this.table = table;
        this.eligibility = eligibility;
    }

    /** The first bar of each buyer who has any. The caller shares the sale's lock, and may change the map. */
    public Map<String, Bar> against(Terms terms, List<String> buyers) {
        return against(List.of(new Asking(terms, buyers))).getFirst();
    }

    /** The same for each of several sales. */
    public List<Map<String, Bar>> against(List<Asking> sales) {
        if (sales.isEmpty()) {
            return List.of();
        }
        Map<Found, Long> found = table
                .find(
                        SaleRef.numbersOf(
                                sales.stream().map(asking -> asking.terms.ref()).toList()),
                        Literals.texts(sales.stream()
                                .flatMap(asking -> asking.buyers.stream())
                                .toList()))
                .stream()
                .collect(groupingBy(row -> row, counting()));
        return sales.stream().map(asking -> barsOf(asking, found)).toList();
    }

    private Map<String, Bar> barsOf(Asking asking, Map<Found, Long> found) {
        var bars = new HashMap<String, Bar>();
        BiConsumer<String, Bar> add =
                (buyer, bar) -> bars.merge(buyer, bar, BinaryOperator.minBy(Comparator.<Bar>naturalOrder()));
        eligibility.outsiders(asking.terms, asking.buyers).forEach(buyer -> add.accept(buyer, Bar.NOT_ELIGIBLE));
        Long maxHolds = null;
        for (String buyer : found.isEmpty() ? List.<String>of() : asking.buyers) {
            if (found.containsKey(new Found(buyer, 0))) {
                add.accept(buyer, Bar.BLOCKED);
            }
            long spent = found.getOrDefault(new Found(buyer, asking.terms.saleNo()), 0L);
            if (spent > 0 && maxHolds == null) {
                maxHolds = table.maxHolds(asking.terms.saleNo());
            }
            if (maxHolds != null && spent >= maxHolds) {
                add.accept(buyer, Bar.TOO_MANY_HOLDS);
            }
        }
        return bars;
    }
}
