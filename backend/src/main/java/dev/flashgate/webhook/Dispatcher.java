package dev.flashgate.webhook;

import dev.flashgate.ledger.Ledger;
import dev.flashgate.ledger.Position;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Chores;
import dev.flashgate.platform.Json;
import dev.flashgate.platform.Literals;
import dev.flashgate.platform.RedisLocks;
import dev.flashgate.platform.Transactions;
import dev.flashgate.sale.Sales;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Delivers each sale's events, at least once, apart from the selling path and from other sales' shops. */
@Component
class Dispatcher {
    static final int PARALLEL_SALES = 64;
    static final String READER = "webhooks";
    private static final int ROUND = 1000;
    private static final int ROUND_IN_A_RUSH = 16;
    private static final int SALES_IN_A_RUSH = 8;
    private static final int TICKS_PER_ROUND_IN_A_RUSH = 4;
    private static final int MAX_ERROR_LENGTH = 200;

    private final AtomicLong ticks = new AtomicLong();
    private final Events events;
    private final Sender sender;
    private final Rush rush;
    private final Outbox outbox;
    private final RetryMapper retries;
    private final Ledger ledger;
    private final Sales sales;
    private final Transactions transactions;

    Dispatcher(
            Events events,
            Sender sender,
            Rush rush,
            Outbox outbox,
            RetryMapper retries,
            Ledger ledger,
            Sales sales,
            Transactions transactions,
            RedisLocks locks,
            Chores chores) {
        this.events = events;
        this.sender = sender;
        this.rush = rush;
        this.outbox = outbox;
        this.retries = retries;
        this.ledger = ledger;
        this.sales = sales;
        this.transactions = transactions;
        chores.add(
                "deliver webhooks",
                PARALLEL_SALES,
                this::salesToServe,
                sale -> locks.tryWith("webhooks:" + sale.id(), () -> deliverRound(sale))
                        .orElse(false));
    }

    /** Every calm sale with work, and now and then a few of those in a rush. */
    private List<SaleRef> salesToServe() {
        var waiting = new ArrayList<>(outbox.sales());
        Collections.shuffle(waiting);
        int rushing = ticks.incrementAndGet() % TICKS_PER_ROUND_IN_A_RUSH == 0 ? SALES_IN_A_RUSH : 0;
        return Stream.concat(
                        waiting.stream().filter(sale -> !rush.isOn(sale)),
                        waiting.stream().filter(rush::isOn).limit(rushing))
                .toList();
    }

    /** Says whether to go straight on. A shop that takes nothing, and a rush of buyers, both make it wait a tick. */
    private boolean deliverRound(SaleRef sale) {
        String url = sales.listing(sale).webhookUrl();
        if (url == null) {
            return false;
        }
        int size = rush.isOn(sale) ? ROUND_IN_A_RUSH : ROUND;
        var deliveries = new ArrayList<>(retries.due(sale.saleNo(), size / 2));
        int retried = deliveries.size();
        Position start = ledger.cursor(sale, READER);
        Events.Page page = events.read(sale, start, size - retried);
        page.events().forEach(event -> deliveries.add(new Delivery(event.id(), Json.write(event.body()), 0)));

        List<Sender.Attempt> attempts = sender.send(url, deliveries);
        int fresh = attempts.size() - retried;
        Position next = fresh == page.events().size()
                ? page.next()
                : fresh > 0 ? page.events().get(fresh - 1).next() : start;
        transactions.run(() -> {
            ledger.moveCursor(sale, READER, next);
            forgetDelivered(sale, attempts.subList(0, Math.min(retried, attempts.size())));
            scheduleFailed(sale, attempts);
        });
        return !rush.isOn(sale)
                && attempts.stream().anyMatch(attempt -> attempt.error().isEmpty());
    }

    private void forgetDelivered(SaleRef sale, List<Sender.Attempt> attempts) {
        var ids = attempts.stream()
                .filter(attempt -> attempt.error().isEmpty())
                .map(attempt -> attempt.delivery().id())
                .toList();
        if (!ids.isEmpty()) {
            retries.delivered(sale.saleNo(), Literals.texts(ids));
        }
    }

    private void scheduleFailed(SaleRef sale, List<Sender.Attempt> attempts) {
        var failed =
                attempts.stream().filter(attempt -> !attempt.error().isEmpty()).toList();
        if (failed.isEmpty()) {
            return;
        }
        Instant now = sales.terms(sale).now();
        retries.schedule(Literals.rows(
                failed,
                (row, attempt) -> row.number(sale.saleNo())
                        .number(attempt.delivery().attempts() + 1L)
                        .text(attempt.delivery().id())
                        .text(attempt.delivery().body())
                        .text(attempt.error()
                                .substring(
                                        0,
                                        Math.min(
                                                MAX_ERROR_LENGTH,
                                                attempt.error().length())))
                        .instant(attempt.delivery().nextWait().map(now::plus).orElse(null))));
    }
}
