package dev.flashgate.webhook;

import dev.flashgate.ledger.Committed;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Chores;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Finds the sales that have events to deliver. Retired ones are many and hardly ever do, so they are searched only now and then. */
@Component
class Outbox {
    private static final Duration BETWEEN_SEARCHES = Duration.ofSeconds(20);

    private final RetryMapper retries;
    /** Those that may have work even if they are retired. */
    private final Set<SaleRef> stirred = ConcurrentHashMap.newKeySet();

    Outbox(RetryMapper retries, Chores chores) {
        this.retries = retries;
        chores.addEvery(
                BETWEEN_SEARCHES,
                "find retired sales' webhooks",
                () -> stirred.addAll(retries.salesWithWork(Dispatcher.READER, true)));
    }

    @EventListener
    void onCommit(Committed commit) {
        stirred.addAll(commit.entries().keySet());
    }

    Set<SaleRef> sales() {
        var waiting = new HashSet<>(retries.salesWithWork(Dispatcher.READER, false));
        List<SaleRef> others =
                stirred.stream().filter(sale -> !waiting.contains(sale)).toList();
        if (!others.isEmpty()) {
            others.forEach(stirred::remove);
            List<SaleRef> withWork = retries.withWorkAmong(Dispatcher.READER, SaleRef.numbersOf(others));
            stirred.addAll(withWork);
            waiting.addAll(withWork);
        }
        return waiting;
    }
}
