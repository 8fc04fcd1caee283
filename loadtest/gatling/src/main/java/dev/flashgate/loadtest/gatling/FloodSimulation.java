package dev.flashgate.loadtest.gatling;

import static dev.flashgate.loadtest.gatling.Asking.untilDecided;
import static dev.flashgate.loadtest.rehearse.Finding.count;
import static io.gatling.javaapi.core.CoreDsl.atOnceUsers;
import static io.gatling.javaapi.core.CoreDsl.exec;
import static io.gatling.javaapi.core.CoreDsl.scenario;
import static java.util.Objects.requireNonNull;

import dev.flashgate.base.Waiting;
import dev.flashgate.loadtest.rehearse.Finding;
import io.gatling.javaapi.core.PopulationBuilder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** The sale sells out, and then the crowd arrives. */
public final class FloodSimulation extends SaleSimulation {
    private static final int CLICKS_EACH = 5;
    /** The edges keep a sale's status and their counters for a moment. */
    private static final Duration LULL = Duration.ofSeconds(2);

    private volatile long forwardedBeforeFlood;

    public FloodSimulation() {
        PopulationBuilder lull = scenario("lull")
                .pause(LULL)
                .exec(session -> {
                    forwardedBeforeFlood = forwarded();
                    return session;
                })
                .injectOpen(atOnceUsers(1));
        PopulationBuilder flood = people.buyers("latecomers", "buyer")
                .repeat(CLICKS_EACH)
                .on(
                        untilDecided(calls.status(), 200),
                        untilDecided(calls.buy("buy too late"), 410),
                        exec(buyers::noteAnswer))
                .injectOpen(arriving(plan.buyers()));
        play(payingBuyers().andThen(lull.andThen(flood)));
    }

    private long forwarded() {
        return requireNonNull(operator.edgeCounts().get("flashgate_edge_claims_forwarded_total"));
    }

    @Override
    List<Finding> outcomes(History stored) {
        var findings = new ArrayList<>(oneOrderEach(stock, stored));
        findings.add(count("latecomers told sold out", plan.buyers(), buyers.emptyHanded("sold_out")));
        // The counter is the whole edge's, and on a deployment real sales move it.
        if (plan.target().scratch()) {
            Waiting.pause(LULL);
            findings.add(count("their clicks that reached Java", 0, forwarded() - forwardedBeforeFlood));
        }
        return findings;
    }
}
