package dev.flashgate.loadtest.gatling;

import static io.gatling.javaapi.core.CoreDsl.exec;
import static io.gatling.javaapi.core.CoreDsl.pause;

import dev.flashgate.loadtest.rehearse.Finding;
import io.gatling.javaapi.core.CoreDsl;
import java.util.ArrayList;
import java.util.List;

/** People and scripts in a sale that goes to the first clicks. It is what {@link LineSimulation} is compared to. */
public final class RaceSimulation extends ScriptedCrowdSimulation {
    public RaceSimulation() {
        playCrowd(kind -> exec(
                untilTheOpening(kind, click()),
                pause(_ -> kind.reaction()),
                click(),
                CoreDsl.asLongAs(session -> isOpenQuestion(Answer.of(session)))
                        .on(pause(kind.betweenClicks), click())));
    }

    private static boolean isOpenQuestion(Answer answer) {
        return Asking.isUndecided(answer) || answer.is("not_started");
    }

    @Override
    List<Finding> outcomes(History stored) {
        var findings = new ArrayList<>(oneOrderEach(places, stored));
        findings.add(turnedAway(plan.buyers() - places));
        findings.add(scriptsShare());
        return findings;
    }
}
