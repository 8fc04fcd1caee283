package dev.flashgate.webhook;

import dev.flashgate.ledger.Committed;
import dev.flashgate.ledger.Entry;
import dev.flashgate.ledger.Kind;
import dev.flashgate.ledger.SaleRef;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Notices when a sale's units are won, paid or come back so fast that its webhooks should leave them the processor. */
@Component
class Rush {
    /** Batches only grow this large when requests queue up at the edge. */
    private static final int CROWDED_BATCH = 32;

    private static final int CROWDED_SALES = 8;

    private static final Set<Kind> URGENT = EnumSet.of(
            Kind.HELD,
            Kind.GRANTED,
            Kind.CONFIRMED,
            Kind.EXPIRED,
            Kind.CANCELLED,
            Kind.REFUNDED,
            Kind.ENTERED,
            Kind.JOINED);
    private static final Duration LASTS = Duration.ofSeconds(1);

    private final Map<SaleRef, Long> endsAtNanos = new ConcurrentHashMap<>();

    @EventListener
    void onCommit(Committed commit) {
        var urgent = commit.entries().values().stream()
                .map(List::getFirst)
                .filter(entry -> URGENT.contains(entry.kind()))
                .mapToInt(Entry::size)
                .summaryStatistics();
        if (urgent.getSum() >= CROWDED_BATCH || urgent.getCount() >= CROWDED_SALES) {
            long end = System.nanoTime() + LASTS.toNanos();
            commit.entries().keySet().forEach(sale -> endsAtNanos.put(sale, end));
        }
    }

    boolean isOn(SaleRef sale) {
        return endsAtNanos.computeIfPresent(sale, (_, end) -> end - System.nanoTime() > 0 ? end : null) != null;
    }
}
