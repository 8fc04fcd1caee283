package dev.flashgate.delivery;

import dev.flashgate.ledger.Change;
import dev.flashgate.ledger.Kind;
import dev.flashgate.ledger.Ledger;
import dev.flashgate.ledger.Recording;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Literals;
import dev.flashgate.platform.Transactions;
import dev.flashgate.sale.Sales;
import dev.flashgate.sale.Shipping;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Each change to a job: one guarded UPDATE, with its ledger entry in the same transaction. */
@Component
class Jobs {
    private final JobMapper table;
    private final Sales sales;
    private final Ledger ledger;
    private final Board board;
    private final Transactions transactions;
    private final Map<SaleRef, Shipping> shipping = new ConcurrentHashMap<>();

    Jobs(JobMapper table, Sales sales, Ledger ledger, Board board, Transactions transactions) {
        this.table = table;
        this.sales = sales;
        this.ledger = ledger;
        this.board = board;
        this.transactions = transactions;
    }

    /** A job opens in the transaction that confirms its order, and is withdrawn in the one that refunds it. */
    @EventListener
    void onRecording(Recording recording) {
        for (Change change : recording.changes()) {
            boolean confirms = change.kind() == Kind.CONFIRMED || change.kind() == Kind.GRANTED;
            if ((confirms || change.kind() == Kind.REFUNDED) && usesCouriers(recording.sale())) {
                if (confirms) {
                    open(recording, change.payload());
                } else {
                    change.payload().orders().stream()
                            .filter(id -> table.withdraw(id) == 1)
                            .forEach(id -> record(Kind.JOB_WITHDRAWN, require(id), null));
                }
            }
        }
    }

    Job require(long orderId) {
        return table.find(Literals.numbers(List.of(orderId))).stream().findAny().orElseThrow(Job::notFound);
    }

    // Each of these returns the job as it then stands, whether or not this call changed it.

    Job take(long orderId, String courier) {
        return move(
                orderId,
                Kind.JOB_TAKEN,
                courier,
                () -> table.move(orderId, Job.State.OPEN, null, Job.State.TAKEN, courier));
    }

    /** @param ifReleased runs in the same transaction */
    Job release(long orderId, String courier, Runnable ifReleased) {
        return move(orderId, Kind.JOB_RELEASED, courier, () -> {
            int moved = table.move(orderId, Job.State.TAKEN, courier, Job.State.OPEN, null);
            if (moved == 1) {
                ifReleased.run();
            }
            return moved;
        });
    }

    Job deliver(long orderId, String courier) {
        return move(
                orderId,
                Kind.JOB_DELIVERED,
                courier,
                () -> table.move(orderId, Job.State.TAKEN, courier, Job.State.DELIVERED, courier));
    }

    private Job move(long orderId, Kind kind, String courier, IntSupplier update) {
        return transactions.call(() -> {
            boolean moved = update.getAsInt() == 1;
            Job job = require(orderId);
            if (moved) {
                record(kind, job, courier);
            }
            return job;
        });
    }

    private void record(Kind kind, Job job, @Nullable String actor) {
        var details = new HashMap<String, Object>();
        details.put("state", job.state() == Job.State.WITHDRAWN ? "refunded" : "confirmed");
        Optional.ofNullable(actor != null ? actor : job.courierId())
                .ifPresent(courier -> details.put("courierId", courier));
        ledger.append(
                job.sale(),
                table.now(),
                List.of(Change.of(kind, List.of(job.basket()), List.of(job.userId()), List.of(details))));
        Transactions.afterCommit(() -> board.announce(List.of(job.orderId())));
    }

    private void open(Recording recording, Change.Payload orders) {
        Iterator<String> buyer = orders.buyers().iterator();
        table.insert(Literals.rows(
                orders.orders(),
                (row, id) -> row.number(id)
                        .number(recording.sale().saleNo())
                        .text(buyer.next())
                        .instant(recording.at())));
        Transactions.afterCommit(() -> board.announce(orders.orders()));
    }

    private boolean usesCouriers(SaleRef sale) {
        return shipping.computeIfAbsent(sale, _ -> sales.terms(sale).delivery()) == Shipping.COURIER;
    }
}
