package dev.flashgate.loadtest.gatling;

import static dev.flashgate.loadtest.gatling.Asking.repeatWhile;
import static dev.flashgate.loadtest.gatling.Asking.untilDecided;
import static dev.flashgate.loadtest.rehearse.Finding.count;
import static io.gatling.javaapi.core.CoreDsl.doIf;
import static io.gatling.javaapi.core.CoreDsl.exec;
import static io.gatling.javaapi.core.CoreDsl.pause;
import static io.gatling.javaapi.core.CoreDsl.rampUsers;

import dev.flashgate.loadtest.rehearse.Finding;
import io.gatling.javaapi.core.CoreDsl;
import io.gatling.javaapi.core.Session;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** The opening: half the crowd waits on the page and clicks in the same instant, and the rest pour in behind. */
public final class StampedeSimulation extends SaleSimulation {
    private static final Duration WAIT = Duration.ofSeconds(4);

    private final Opening opening = new Opening();

    public StampedeSimulation() {
        int early = plan.buyers() / 2;
        play(people.buyers("buyers", "buyer")
                .exec(
                        untilDecided(calls.page(), 200),
                        untilDecided(calls.status(), 200),
                        pause(_ -> opening.timeLeft()),
                        repeatWhile(answer -> answer.is("not_started"), buy("buy")),
                        doIf(SaleSimulation::won).then(buy("buy again"), exec(this::noteRepeat)))
                .injectOpen(
                        rampUsers(early).during(WAIT.dividedBy(2)),
                        CoreDsl.nothingFor(WAIT.dividedBy(2)),
                        arriving(plan.buyers() - early)));
    }

    @Override
    public void before() {
        opening.setIn(WAIT, plan);
    }

    private Session noteRepeat(Session session) {
        return Answer.of(session).status() == 200 ? buyers.note("told again", session) : session;
    }

    @Override
    List<Finding> outcomes(History stored) {
        var findings = new ArrayList<>(oneOrderEach(places, stored));
        findings.add(count(
                "winners told their order again",
                places,
                buyers.people("told again").size()));
        findings.add(turnedAway(plan.buyers() - places));
        return findings;
    }
}
