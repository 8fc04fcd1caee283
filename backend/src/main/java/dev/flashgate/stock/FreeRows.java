package dev.flashgate.stock;

import static java.util.stream.Collectors.groupingBy;

import dev.flashgate.ledger.Change;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.mirror.Mirror;
import dev.flashgate.platform.Literals;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Gatherers;
import org.springframework.stereotype.Component;

/** Finds free rows, which have no index. The caller holds the sale's lock, so they stay free. */
@Component
class FreeRows {
    private final StockMapper table;
    private final Mirror mirror;

    FreeRows(StockMapper table, Mirror mirror) {
        this.table = table;
        this.mirror = mirror;
    }

    /**
     * Up to so many rows of each item. It prefers the ids at the far end of Redis's lists: no buyer has reserved them, and
     * Redis drops them without a search.
     */
    List<StockMapper.FreeRow> find(SaleRef sale, Map<Integer, Integer> wanted) {
        Map<Integer, List<StockMapper.FreeRow>> hinted = mirror.lastOnSale(sale, wanted).stream()
                .gather(Gatherers.windowFixed(Change.MAX_SIZE))
                .flatMap(ids -> table.freeAmong(sale.saleNo(), Literals.numbers(ids)).stream())
                .collect(groupingBy(StockMapper.FreeRow::itemNo));
        var found = new ArrayList<StockMapper.FreeRow>();
        wanted.forEach((item, most) -> {
            var rows = new LinkedHashSet<>(hinted.getOrDefault(item, List.of()));
            if (rows.size() < most) {
                rows.addAll(table.highestFree(sale.saleNo(), item, most));
            }
            rows.stream().limit(most).forEach(found::add);
        });
        return found;
    }
}
