package dev.flashgate.claim;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import dev.flashgate.id.OrderNumbers;
import dev.flashgate.ledger.Basket;
import dev.flashgate.ledger.Change;
import dev.flashgate.ledger.Kind;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Literals;
import dev.flashgate.sale.Catalog;
import dev.flashgate.sale.Sales;
import dev.flashgate.sale.Terms;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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

    private record Part(long orderId, int partNo, Basket.Row row) {}

    private final ClaimMapper table;
    private final OrderNumbers orderNumbers;
    private final Sales sales;

    ClaimRows(ClaimMapper table, OrderNumbers orderNumbers, Sales sales) {
        this.table = table;
        this.orderNumbers = orderNumbers;
        this.sales = sales;
    }

    /** The ids of these buyers' live orders. */
    public Map<String, Long> liveOrders(SaleRef sale, List<String> buyers) {
        return table.liveOrders(sale.saleNo(), Literals.texts(buyers)).stream()
                .collect(toMap(ClaimMapper.Holder::userId, ClaimMapper.Holder::orderId));
    }

    /** Gives each buyer the basket in the same place. The caller appends the changes to the ledger. */
    public List<Change> claim(Terms terms, List<String> buyers, List<Basket> baskets) {
        Catalog catalog = sales.catalog(terms.ref());
        if (catalog.items().stream().allMatch(item -> item.price() > 0)) {
            return List.of(hold(terms, buyers, baskets));
        }
        var changes = new ArrayList<Change>();
        IntStream.range(0, buyers.size())
                .boxed()
                .collect(groupingBy(place -> catalog.priceOf(baskets.get(place)) == 0))
                .forEach((costsNothing, places) -> {
                    List<String> who = places.stream().map(buyers::get).toList();
                    List<Basket> what = places.stream().map(baskets::get).toList();
                    changes.add(
                            costsNothing
                                    ? grant(terms, who, what, Collections.nCopies(who.size(), Map.of()))
                                    : hold(terms, who, what));
                });
        return List.copyOf(changes);
    }

    /** For orders with nothing left to pay, which are confirmed at once. Their events bear the details. */
    public Change grant(Terms terms, List<String> buyers, List<Basket> baskets, List<Map<String, Object>> details) {
        update(terms, buyers, baskets, terms.now());
        Iterator<String> number = orderNumbers.assign(Basket.orderIds(baskets)).iterator();
        var numbered = new ArrayList<Map<String, Object>>();
        for (Map<String, Object> detail : details) {
            numbered.add(new HashMap<>(detail));
            numbered.getLast().put("orderNumber", number.next());
        }
        return Change.of(Kind.GRANTED, baskets, buyers, numbered);
    }

    private Change hold(Terms terms, List<String> buyers, List<Basket> baskets) {
        update(terms, buyers, baskets, null);
        return Change.of(Kind.HELD, baskets, buyers, List.of());
    }

    private void update(Terms terms, List<String> buyers, List<Basket> baskets, @Nullable Instant confirmedAt) {
        List<Integer> places = IntStream.range(0, baskets.size()).boxed().toList();
        int claimed = table.claim(
                terms.saleNo(),
                condition(baskets.stream().map(basket -> basket.rows().getFirst())),
                Literals.cases(places, i -> baskets.get(i).orderId(), buyers::get),
                baskets.size(),
                Literals.time(terms.now()),
                Literals.time(terms.now().plusSeconds(terms.holdSeconds())),
                Literals.time(confirmedAt),
                Literals.rows(
                        places,
                        (row, i) -> row.number(terms.saleNo())
                                .number(baskets.get(i).orderId())
                                .text(buyers.get(i))));
        if (claimed != baskets.size() || !attachParts(terms.saleNo(), baskets)) {
            throw new RowTaken();
        }
    }

    /** Says whether all were free. An order is its own first part, so one of a single unit writes nothing. */
    private boolean attachParts(int saleNo, List<Basket> baskets) {
        var parts = new ArrayList<Part>();
        for (Basket basket : baskets) {
            for (int i = 1; i < basket.rows().size(); i++) {
                parts.add(new Part(basket.orderId(), i + 1, basket.rows().get(i)));
            }
        }
        return parts.isEmpty()
                || parts.size()
                        == table.claimParts(
                                saleNo,
                                condition(parts.stream().map(Part::row)),
                                Literals.rows(
                                        parts,
                                        (row, part) -> row.number(saleNo)
                                                .number(part.partNo)
                                                .number(part.orderId)
                                                .number(part.row.id())
                                                .number(part.row.item())));
    }

    private static Literals condition(Stream<Basket.Row> rows) {
        return Literals.rowsOfItems(
                rows.collect(groupingBy(Basket.Row::item, Collectors.mapping(Basket.Row::id, Collectors.toList()))));
    }
}
