package dev.flashgate.loadtest.gatling;

import static dev.flashgate.loadtest.gatling.Asking.repeatWhile;
import static dev.flashgate.loadtest.rehearse.Finding.count;
import static io.gatling.javaapi.core.CoreDsl.atOnceUsers;
import static io.gatling.javaapi.core.CoreDsl.pause;

import dev.flashgate.loadtest.rehearse.Finding;
import io.gatling.javaapi.core.ChainBuilder;
import io.gatling.javaapi.core.CoreDsl;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Among ordinary buyers, a fifth click again and again in several tabs, and a few scripts ignore Retry-After. */
public final class ClickersSimulation extends SaleSimulation {
    private static final int TABS = 3;
    private static final int CLICKS_PER_TAB = 3;
    private static final int SCRIPTS = 3;
    private static final int CONNECTIONS_PER_SCRIPT = 10;
    private static final int CLICKS_PER_CONNECTION_AND_SECOND = 20;

    public ClickersSimulation() {
        int clickers = plan.buyers() / 5;
        // One request at a time, so that no 429 is retried unnoticed.
        ChainBuilder click = repeatWhile(Asking::isUndecided, clickOnce("buy"));
        play(
                people.buyers("ordinary buyers", "buyer").exec(click).injectOpen(arriving(plan.buyers() - clickers)),
                people.buyers("repeat clickers", "clicker", TABS)
                        .repeat(CLICKS_PER_TAB)
                        .on(click, pause(Duration.ofMillis(150)))
                        .injectOpen(arriving(clickers * TABS)),
                people.buyers("scripts", "script", CONNECTIONS_PER_SCRIPT)
                        .repeat(plan.seconds() * CLICKS_PER_CONNECTION_AND_SECOND)
                        .on(
                                CoreDsl.pace(Duration.ofSeconds(1).dividedBy(CLICKS_PER_CONNECTION_AND_SECOND)),
                                clickOnce("buy by script"))
                        .exec(click)
                        .injectOpen(atOnceUsers(SCRIPTS * CONNECTIONS_PER_SCRIPT)));
    }

    private ChainBuilder clickOnce(String name) {
        return Asking.once(calls.buy(name), 200, 201, 409, 410).exec(buyers::noteAnswer);
    }

    @Override
    List<Finding> outcomes(History stored) {
        int crowd = plan.buyers() + SCRIPTS;
        int winners = Math.min(stock, crowd);
        Set<String> limited = buyers.people("rate_limited");
        long scripts = limited.stream().filter(id -> id.contains("script")).count();
        var findings = new ArrayList<>(oneOrderEach(winners, stored));
        findings.add(turnedAway(crowd - winners));
        findings.add(count("scripts that got 429", SCRIPTS, scripts));
        findings.add(count("people who got 429", 0, limited.size() - scripts));
        return findings;
    }
}
