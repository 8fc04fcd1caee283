package dev.flashgate.loadtest.bench;

import dev.flashgate.base.Json;
import dev.flashgate.base.Waiting;
import dev.flashgate.client.Operator;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import tools.jackson.databind.node.ObjectNode;

/**
 * What required claims and a full block list cost a refusal. A block list holds for a whole deployment, so a second
 * stack has it, and the two take turns.
 */
final class BarWork {
    private static final String BARRED = "The same with requires and 100,000 blocks";
    private static final int BLOCKED = 100_000;
    private static final Map<String, Object> CLAIMS = Map.of("tier", "gold", "verified", true);

    private final Rig plainRig;
    private final Rig barredRig;
    private final Wrk wrk;

    BarWork(Rig plainRig, Rig barredRig, Wrk wrk) {
        this.plainRig = plainRig;
        this.barredRig = barredRig;
        this.wrk = wrk;
    }

    String run(int rounds) throws IOException {
        var scores = new Scores();
        var plain = new Workloads(plainRig, wrk, scores);
        var barred = new Workloads(barredRig, wrk, scores);
        String plainSale = plain.sellOut();
        String barredSale = barred.sellOut();
        bar(barredSale);
        Path members =
                barredRig.tokens("members", Rig.randomIds((long) Workloads.BUYERS_PER_SECOND * wrk.seconds()), CLAIMS);
        List<Runnable> turns = List.of(
                () -> plain.refusals(plainSale),
                () -> barred.answers(BARRED, "sold_out", members, Rig.buy(barredSale)));
        for (int round = 1; round <= rounds; round++) {
            System.err.println("Round " + round + " of " + rounds);
            (round % 2 == 1 ? turns : turns.reversed()).forEach(Runnable::run);
        }
        return "%s%nRefusals with requires and a block list: %.2f of those without either"
                .formatted(scores.table(), scores.ratio(BARRED, Workloads.REFUSALS));
    }

    private void bar(String sale) throws IOException {
        ObjectNode rules = Json.MAPPER.createObjectNode();
        rules.putObject("requires")
                .put("verified", true)
                .putArray("tier")
                .add("silver")
                .add("gold");
        barredRig.edit(sale, rules);
        List<String> blocked = Rig.randomIds(BLOCKED).toList();
        barredRig.operator.upload("POST", Operator.path("blocked"), barredRig.write("blocks", blocked.stream()));
        awaitRefusal(sale, barredRig.tokens("blocked", blocked.stream(), CLAIMS), "blocked");
        awaitRefusal(sale, barredRig.randomBuyers(BLOCKED), "not_eligible");
    }

    /** Shows that the bar is in force at the edge itself. */
    private void awaitRefusal(String sale, Path tokens, String code) {
        var probe = new Wrk(wrk.connections(), 1);
        var sent = new AtomicLong();
        boolean inForce = Waiting.until(Duration.ofSeconds(30), () -> {
            Map<String, Long> counts = barredRig.edgeCountsDuring(
                    () -> sent.set(probe.run(barredRig.stack.layout().port(), tokens, Rig.buy(sale))
                            .requests()));
            return Rig.answered(counts, code) >= sent.get() && Rig.forwarded(counts) == 0;
        });
        Rig.require(inForce, "the edge did not come to answer " + code);
    }
}
