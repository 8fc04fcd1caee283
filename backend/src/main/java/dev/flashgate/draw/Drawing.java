package dev.flashgate.draw;

import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Chores;
import dev.flashgate.platform.RedisLocks;
import dev.flashgate.platform.Transactions;
import dev.flashgate.sale.Deleted;
import dev.flashgate.sale.DrawCreated;
import dev.flashgate.sale.Mode;
import dev.flashgate.sale.Sales;
import dev.flashgate.sale.Terms;
import java.security.SecureRandom;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Takes each draw from its creation through its close to its ranking, and then keeps giving units to the next in rank. */
@Component
class Drawing {
    private static final int SECRET_BYTES = 32;

    private final DrawMapper table;
    private final Lists lists;
    private final Allotment allotment;
    private final Sales sales;
    private final Transactions transactions;

    Drawing(
            DrawMapper table,
            Lists lists,
            Allotment allotment,
            Sales sales,
            Transactions transactions,
            RedisLocks locks,
            Chores chores) {
        this.table = table;
        this.lists = lists;
        this.allotment = allotment;
        this.sales = sales;
        this.transactions = transactions;
        chores.add(
                "run draws",
                4,
                table::withWork,
                sale -> locks.tryWith("draw:" + sale.id(), () -> step(sale)).orElse(false));
    }

    @EventListener
    void onCreated(DrawCreated created) {
        table.insert(created.sale().saleNo(), secret(), secret(), created.beacon());
    }

    @EventListener
    void onDeleted(Deleted event) {
        table.delete(event.terms().saleNo());
    }

    /** Says whether more work is ready. */
    private boolean step(SaleRef sale) {
        Draw draw = table.find(sale.saleNo()).orElseThrow();
        return switch (draw.step()) {
            case ENTERING -> transactions.call(() -> close(sales.lock(sale)));
            case CLOSED -> advance(sale, draw, Draw.Step.LISTED, lists.write(sale, draw, Lists.Name.TICKETS));
            case LISTED -> !draw.awaitsBeacon() && rank(sale, draw);
            case RANKED -> transactions.call(() -> allot(sales.share(sale)));
        };
    }

    /** The sale's lock waits for the entries in flight, and every later one finds that it is too late. */
    private boolean close(Terms terms) {
        boolean isDue = !terms.now().isBefore(terms.rankedAt());
        if (isDue) {
            table.advance(terms.saleNo(), Draw.Step.ENTERING, Draw.Step.CLOSED, null);
        }
        return isDue;
    }

    /** A queue's ranking is only published. Its line gives the turns. */
    private boolean allot(Terms terms) {
        return terms.mode() == Mode.DRAW && allotment.offerSome(terms);
    }

    private boolean rank(SaleRef sale, Draw draw) {
        lists.write(sale, draw, Lists.Name.RANKING);
        return transactions.call(() -> !isCalledOff(sales.share(sale)) && advance(sale, draw, Draw.Step.RANKED, null));
    }

    /** A draw that was ended while its ranking was being written publishes none. A line has used its ranks already. */
    private static boolean isCalledOff(Terms terms) {
        return terms.mode() == Mode.DRAW && terms.isOver();
    }

    private boolean advance(SaleRef sale, Draw draw, Draw.Step to, @Nullable String ticketsHash) {
        table.advance(sale.saleNo(), draw.step(), to, ticketsHash);
        return true;
    }

    private static String secret() {
        var bytes = new byte[SECRET_BYTES];
        new SecureRandom().nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }
}
