package dev.flashgate.id;

import dev.flashgate.platform.Literals;
import dev.flashgate.platform.Settings;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Options;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.mapping.StatementType;
import org.springframework.stereotype.Component;

/** Short numbers for receipts and support, given to orders as they are confirmed. */
@Component
public class OrderNumbers {
    private static final int MIN_BLOCK = 100;
    private static final int MAX_BLOCK = 1000;
    /** A block takes a commit of its own. */
    private static final int BATCHES_PER_BLOCK = 10;

    private static final String COUNTER = "fg:order-number";

    @Mapper
    interface Table {
        @Insert("INSERT INTO order_numbers (order_id, number) VALUES ${rows}")
        @Options(statementType = StatementType.STATEMENT)
        void insert(@Param("rows") Literals rows);
    }

    private final Counters counters;
    private final Table table;
    private final Settings settings;
    private long next;
    private long blockEnd;

    OrderNumbers(Counters counters, Table table, Settings settings) {
        this.counters = counters;
        this.table = table;
        this.settings = settings;
    }

    /** Numbers the orders within the caller's transaction, and returns the numbers in the same order. */
    public List<String> assign(List<Long> orderIds) {
        List<String> numbers = take(orderIds.size());
        Iterator<String> number = numbers.iterator();
        table.insert(Literals.rows(orderIds, (row, id) -> row.number(id).text(number.next())));
        return numbers;
    }

    private synchronized List<String> take(int count) {
        var numbers = new ArrayList<String>(count);
        while (numbers.size() < count) {
            if (next == blockEnd) {
                takeBlock(Math.clamp((long) BATCHES_PER_BLOCK * count, MIN_BLOCK, MAX_BLOCK));
            }
            numbers.add(settings.orderNumberPrefix() + next++);
        }
        return numbers;
    }

    private void takeBlock(int size) {
        long proposed = settings.orderNumberStart() + counters.advance(COUNTER, size, null);
        next = counters.claimBlock("order-number", proposed, size);
        if (next > proposed) {
            // Redis forgot. It has to know again, for the day when it is MySQL that goes back.
            counters.advance(COUNTER, next - proposed, null);
        }
        blockEnd = next + size;
    }
}
