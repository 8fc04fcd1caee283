package dev.flashgate.draw;

import dev.flashgate.ledger.SaleRef;
import java.util.List;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.springframework.stereotype.Component;

/** The published steps of an allotment, from which anyone can check that each unit went to the best rank that it could fill. */
@Component
class AllotmentRecord {
    private static final int STEPS_PER_READ = 100;

    @Mapper
    interface Table {
        @Insert("""
                INSERT INTO allotment_steps (sale_no, step_no, record)
                SELECT #{saleNo}, COALESCE(MAX(step_no) + 1, 0), #{text} FROM allotment_steps WHERE sale_no = #{saleNo}""")
        void append(int saleNo, String text);

        @Select(
                "SELECT record FROM allotment_steps WHERE sale_no = #{saleNo} AND step_no >= #{from} ORDER BY step_no LIMIT #{limit}")
        List<String> steps(int saleNo, int from, int limit);
    }

    private final Table table;

    AllotmentRecord(Table table) {
        this.table = table;
    }

    /** The caller holds the draw's lock. */
    void add(SaleRef sale, String free, List<Candidate> passedOver, List<Candidate> winners) {
        var text = new StringBuilder("free " + free + "\n");
        passedOver.forEach(entry -> text.append("passed ").append(entry.rank()).append('\n'));
        winners.forEach(entry -> text.append("won ").append(entry.rank()).append('\n'));
        table.append(sale.saleNo(), text.toString());
    }

    /** A few steps' text, or none past the end. */
    List<String> text(SaleRef sale, int firstStep) {
        return table.steps(sale.saleNo(), firstStep, STEPS_PER_READ);
    }
}
