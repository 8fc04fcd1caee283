package dev.flashgate.draw;

import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Transactions;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.stereotype.Component;

/** A draw's row, for the seed and the ticket key alone. They are final with the first entry. */
@Component
class Secrets {
    private final DrawMapper table;
    private final Map<SaleRef, Draw> known = new ConcurrentHashMap<>();

    Secrets(DrawMapper table) {
        this.table = table;
    }

    /** Call within a transaction that stores an entry. */
    Draw of(SaleRef sale) {
        Draw draw = Optional.ofNullable(known.get(sale))
                .or(() -> table.find(sale.saleNo()))
                .orElseThrow();
        Transactions.afterCommit(() -> known.put(sale, draw));
        return draw;
    }
}
