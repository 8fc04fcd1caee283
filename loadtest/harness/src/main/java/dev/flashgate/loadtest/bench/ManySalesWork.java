package dev.flashgate.loadtest.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A crowd that is spread evenly over a hundred sales, as in a marketplace's noon slot. */
final class ManySalesWork {
    static final int SALES = 100;

    private final Rig rig;
    private final Wrk wrk;
    private final Scores scores = new Scores();
    private final Workloads work;

    ManySalesWork(Rig rig, Wrk wrk) {
        this.rig = rig;
        this.wrk = wrk;
        work = new Workloads(rig, wrk, scores);
    }

    String run(int rounds) throws IOException {
        work.plainNginx();
        Path buyers = rig.randomBuyers(work.ampleStock());
        List<String> soldOut = sellOut();
        for (int round = 1; round <= rounds; round++) {
            System.err.println("Round " + round + " of " + rounds);
            work.winsOver(
                    "Wins over 100 sales", wrk, buyers, rig.createSales(SALES, work.ampleStock() / SALES, _ -> {}));
            work.answers(
                    "Refusals over 100 sales", "sold_out", work.clicks(Workloads.spreadOver(soldOut)), Workloads.CLICK);
        }
        return scores.table();
    }

    private List<String> sellOut() throws IOException {
        List<String> sales =
                rig.createSales(SALES, 20, fields -> fields.put("price", 0).remove("webhookUrl"));
        Path clicks = work.clicks(rig.tokens("early", Rig.randomIds(100 * SALES)), Workloads.spreadOver(sales));
        wrk.runUntil(
                rig.stack.layout().port(),
                clicks,
                Workloads.CLICK,
                () -> sales.stream().allMatch(sale -> rig.field(sale, "free") == 0));
        return sales;
    }
}
