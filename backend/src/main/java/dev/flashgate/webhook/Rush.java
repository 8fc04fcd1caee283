package dev.flashgate.webhook;

import dev.flashgate.ledger.Committed;
import dev.flashgate.ledger.Entry;
import dev.flashgate.ledger.Kind;
import dev.flashgate.ledger.SaleRef;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Notices when a sale's units are won or come back so fast that its webhooks should leave them the processor. */
@Component
class Rush {
    /** Batches only grow this large when requests queue up at the edge. */
    private static final int CROWDED_BATCH = 32;

    private static final Set<Kind> URGENT =
            EnumSet.of(Kind.HELD, Kind.GRANTED, Kind.EXPIRED, Kind.ENTERED, Kind.JOINED);
    private static final Duration LASTS = Duration.ofSeconds(1);

    private final Map<SaleRef, Long> endsAtNanos = new ConcurrentHashMap<>();

    @EventListener
    void onCommit(Committed commit) {
        Entry entry = commit.entries().getFirst();
        if (URGENT.contains(entry.kind()) && entry.size() >= CROWDED_BATCH) {
            endsAtNanos.put(commit.sale(), System.nanoTime() + LASTS.toNanos());
        }
    }

    boolean isOn(SaleRef sale) {
        return endsAtNanos.computeIfPresent(sale, (_, end) -> end - System.nanoTime() > 0 ? end : null) != null;
    }
}
