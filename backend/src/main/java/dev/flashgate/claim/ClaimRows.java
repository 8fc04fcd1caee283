package dev.flashgate.claim;

import static java.util.stream.Collectors.toMap;

import dev.flashgate.id.OrderNumbers;
import dev.flashgate.ledger.Change;
import dev.flashgate.ledger.Kind;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Literals;
import dev.flashgate.sale.Terms;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The guarded UPDATE that turns free rows into orders. It runs in the caller's transaction, under the sale's lock. */
@Component
public class ClaimRows {
    /** Some row was not free. The transaction must be rolled back. */
    static final class RowTaken extends RuntimeException {
        private static final long serialVersionUID = 1L;

        RowTaken() {
            super("a row that was to be claimed is not free", null, false, false);
        }
    }

    private final ClaimMapper table;
    private final OrderNumbers orderNumbers;

    ClaimRows(ClaimMapper table, OrderNumbers orderNumbers) {
        this.table = table;
        this.orderNumbers = orderNumbers;
    }

    /** Locks the rows, and returns those that are free. */
    public List<Long> lockFree(Terms terms, List<Long> ids) {
        return table.lockRows(terms.saleNo(), Literals.numbers(ids)).stream()
                .filter(ClaimMapper.Row::isFree)
                .map(ClaimMapper.Row::orderId)
                .toList();
    }

    /** The ids of these buyers' live orders. */
    public Map<String, Long> liveOrders(SaleRef sale, List<String> buyers) {
        return table.liveOrders(sale.saleNo(), Literals.texts(buyers)).stream()
                .collect(toMap(ClaimMapper.Row::userId, ClaimMapper.Row::orderId));
    }

    /** Gives each buyer the row in the same place. The caller appends the change to the ledger. */
    public Change claim(Terms terms, List<String> buyers, List<Long> ids) {
        if (terms.price() == 0) {
            return grant(terms, buyers, ids, Collections.nCopies(ids.size(), Map.of()));
        }
        update(terms, buyers, ids, null);
        return Change.of(Kind.HELD, ids, buyers, List.of());
    }

    /** The same for orders with nothing left to pay, which are confirmed at once. Their events bear the details. */
    public Change grant(Terms terms, List<String> buyers, List<Long> ids, List<Map<String, Object>> details) {
        update(terms, buyers, ids, terms.now());
        Iterator<String> number = orderNumbers.assign(ids).iterator();
        var numbered = new ArrayList<Map<String, Object>>();
        for (Map<String, Object> detail : details) {
            numbered.add(new HashMap<>(detail));
            numbered.getLast().put("orderNumber", number.next());
        }
        return Change.of(Kind.GRANTED, ids, buyers, numbered);
    }

    private void update(Terms terms, List<String> buyers, List<Long> ids, @Nullable Instant confirmedAt) {
        List<Integer> places = IntStream.range(0, ids.size()).boxed().toList();
        int claimed = table.claim(
                terms.saleNo(),
                Literals.orderIdIn(ids),
                Literals.cases(places, ids::get, buyers::get),
                ids.size(),
                Literals.time(terms.now()),
                Literals.time(terms.now().plusSeconds(terms.holdSeconds())),
                Literals.time(confirmedAt),
                Literals.rows(
                        places,
                        (row, i) ->
                                row.number(terms.saleNo()).number(ids.get(i)).text(buyers.get(i))));
        if (claimed != ids.size()) {
            throw new RowTaken();
        }
    }
}
