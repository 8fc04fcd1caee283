package dev.flashgate.stock;

import dev.flashgate.ledger.Change;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.mirror.Mirror;
import dev.flashgate.platform.Literals;
import java.util.LinkedHashSet;
import java.util.List;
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

    /** Prefers the ids at the far end of Redis's list: no buyer has reserved them, and Redis drops them without a search. */
    List<StockMapper.FreeRow> find(SaleRef sale, int most) {
        var rows = new LinkedHashSet<StockMapper.FreeRow>();
        mirror.lastOnSale(sale, most).stream()
                .gather(Gatherers.windowFixed(Change.MAX_SIZE))
                .forEach(ids -> rows.addAll(table.freeAmong(sale.saleNo(), Literals.numbers(ids))));
        if (rows.size() < most) {
            rows.addAll(table.highestFree(sale.saleNo(), most));
        }
        return rows.stream().limit(most).toList();
    }
}
