package dev.flashgate.loadtest.gatling;

import static dev.flashgate.loadtest.gatling.Asking.repeatWhile;
import static dev.flashgate.loadtest.gatling.Asking.untilDecided;
import static dev.flashgate.loadtest.rehearse.Finding.count;
import static io.gatling.javaapi.core.CoreDsl.doIf;
import static io.gatling.javaapi.core.CoreDsl.exec;

import dev.flashgate.loadtest.rehearse.Finding;
import io.gatling.javaapi.core.ChainBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** From the page to the payment. Some winners cancel or let their hold lapse, and those who waited get the units. */
public final class JourneySimulation extends SaleSimulation {
    private enum Fate {
        PAYS,
        CANCELS,
        WALKS_AWAY,
        PAYS_LATE
    }

    private final AtomicInteger wins = new AtomicInteger();

    public JourneySimulation() {
        ChainBuilder readOrder = untilDecided(calls.order(), 200);
        ChainBuilder watchHold = repeatWhile(order -> order.text("state").equals("held"), readOrder);
        ChainBuilder buyIfAnyIsBack = untilDecided(calls.status(), 200)
                .doIf(session -> !Answer.of(session).text("status").equals("all_held"))
                .then(buy("buy"));
        ChainBuilder followOrder = exec(
                exec(session ->
                        session.set("fate", fateOf(wins.getAndIncrement()).name())),
                readOrder,
                when(Fate.PAYS, pay()),
                when(Fate.CANCELS, untilDecided(calls.cancel(), 200)),
                when(Fate.WALKS_AWAY, watchHold),
                when(Fate.PAYS_LATE, exec(watchHold, pay())),
                readOrder,
                exec(session -> buyers.note("saw " + Answer.of(session).text("state"), session)));
        play(people.buyers("buyers", "buyer")
                .exec(
                        untilDecided(calls.page(), 200),
                        repeatWhile(
                                answer -> answer.is("all_held")
                                        || answer.text("status").equals("all_held"),
                                buyIfAnyIsBack,
                                plan.timeLimit()),
                        doIf(SaleSimulation::won).then(followOrder))
                .injectOpen(arriving(plan.buyers())));
    }

    private static ChainBuilder when(Fate fate, ChainBuilder steps) {
        return doIf(session -> fate.name().equals(session.getString("fate"))).then(steps);
    }

    /** Later winners all pay, so that the sale comes to an end, and to one that is known beforehand. */
    private Fate fateOf(int win) {
        return switch (win < stock ? win % 10 : 0) {
            case 1, 6 -> Fate.CANCELS;
            case 2 -> Fate.WALKS_AWAY;
            // A late payment is a refund owed, which a real shop might pick up before it is settled.
            case 3 -> plan.target().scratch() ? Fate.PAYS_LATE : Fate.WALKS_AWAY;
            default -> Fate.PAYS;
        };
    }

    private int planned(Fate fate) {
        return (int)
                IntStream.range(0, places).filter(win -> fateOf(win) == fate).count();
    }

    @Override
    List<Finding> outcomes(History stored) {
        int cancelled = planned(Fate.CANCELS);
        int late = planned(Fate.PAYS_LATE);
        int expired = planned(Fate.WALKS_AWAY) + late;
        int winners = Math.min(plan.buyers(), stock + cancelled + expired);
        var findings = new ArrayList<>(oneOrderEach(winners, stored));
        findings.addAll(ending("confirmed", winners - cancelled - expired, stored));
        findings.addAll(ending("cancelled", cancelled, stored));
        findings.addAll(ending("expired", expired, stored));
        findings.add(count(
                "payments told refund_due",
                late,
                buyers.people("payment refund_due").size()));
        findings.add(count("refunds stored as owed", late, stored.count("payment.refund_due")));
        findings.add(count("buyers told sold out", plan.buyers() - winners, buyers.emptyHanded("sold_out")));
        return findings;
    }

    private List<Finding> ending(String state, int expected, History stored) {
        return List.of(
                count(
                        "buyers who saw their order " + state,
                        expected,
                        buyers.people("saw " + state).size()),
                count("orders stored as " + state, expected, stored.count("order." + state)));
    }
}
