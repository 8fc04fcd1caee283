package dev.flashgate.loadtest.gatling;

import static dev.flashgate.loadtest.gatling.Asking.untilDecided;
import static dev.flashgate.loadtest.rehearse.Finding.count;
import static dev.flashgate.loadtest.rehearse.Finding.fact;
import static io.gatling.javaapi.core.CoreDsl.atOnceUsers;
import static io.gatling.javaapi.core.CoreDsl.doIf;
import static io.gatling.javaapi.core.CoreDsl.exec;
import static io.gatling.javaapi.core.CoreDsl.pause;
import static io.gatling.javaapi.core.CoreDsl.scenario;

import dev.flashgate.loadtest.rehearse.Finding;
import io.gatling.javaapi.core.PopulationBuilder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Paid orders become jobs, and the crowd, as couriers, races for them. */
public final class GrabsSimulation extends SaleSimulation {
    private final Ledger couriers = new Ledger();
    private volatile List<String> jobs = List.of();

    public GrabsSimulation() {
        PopulationBuilder listing = scenario("listing the jobs")
                .exec(session -> {
                    jobs = buyers.orderIds();
                    return session;
                })
                .injectOpen(atOnceUsers(1));
        PopulationBuilder racing = people.couriers()
                .exec(
                        untilDecided(calls.board(), 200),
                        // Neighbours want the same job, and wait for the next full second to grab it together.
                        exec(session -> session.set(
                                "job", jobs.get((int) ((long) People.number(session) * jobs.size() / plan.buyers())))),
                        pause(_ -> Duration.ofMillis(1000 - System.currentTimeMillis() % 1000)),
                        untilDecided(calls.job("grab"), 200, 409),
                        exec(couriers::noteAnswer),
                        doIf(SaleSimulation::won).then(pause(1), untilDecided(calls.job("delivered"), 200)))
                .injectOpen(arriving(plan.buyers()));
        play(payingBuyers().andThen(listing.andThen(racing)));
    }

    @Override
    List<Finding> outcomes(History stored) {
        var findings = new ArrayList<>(oneOrderEach(places, stored));
        findings.add(
                count("jobs given to a courier", places, couriers.orderIds().size()));
        findings.add(count(
                "couriers told that a job is theirs", places, couriers.grants().size()));
        findings.add(count(
                "couriers told that it is gone", plan.buyers() - places, couriers.emptyHanded("taken", "delivered")));
        findings.add(
                fact("the stored couriers are the ones told", stored.jobsTaken().equals(couriers.grants())));
        findings.add(count("jobs stored as delivered", places, stored.count("delivery.delivered")));
        return findings;
    }
}
