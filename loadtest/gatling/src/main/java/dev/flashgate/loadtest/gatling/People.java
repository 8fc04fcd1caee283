package dev.flashgate.loadtest.gatling;

import static io.gatling.javaapi.core.CoreDsl.scenario;
import static java.util.Objects.requireNonNull;

import dev.flashgate.client.Tokens;
import dev.flashgate.loadtest.rehearse.Plan;
import io.gatling.javaapi.core.ScenarioBuilder;
import io.gatling.javaapi.core.Session;
import java.util.concurrent.atomic.AtomicInteger;

/** Gives virtual users their ids and tokens. */
final class People {
    private final Plan plan;
    private final Tokens tokens;

    People(Plan plan) {
        this.plan = plan;
        tokens = new Tokens(plan.target().tokenSecret());
    }

    static String id(Session session) {
        return requireNonNull(session.getString("person"));
    }

    static int number(Session session) {
        return session.getInt("number");
    }

    static String bearer(Session session) {
        return "Bearer " + session.getString("token");
    }

    ScenarioBuilder buyers(String scenario, String kind) {
        return buyers(scenario, kind, 1);
    }

    /** That many virtual users in a row are one person. */
    ScenarioBuilder buyers(String scenario, String kind, int connectionsEach) {
        return signedIn(scenario, kind, connectionsEach, false);
    }

    ScenarioBuilder couriers() {
        return signedIn("couriers", "courier", 1, true);
    }

    private ScenarioBuilder signedIn(String scenario, String kind, int connectionsEach, boolean courier) {
        var arrivals = new AtomicInteger();
        return scenario(scenario).exec(session -> {
            int number = arrivals.getAndIncrement() / connectionsEach;
            // The same ids in every run, so that rehearsals add one crowd to the site's counts and not one each.
            String id = "rehearsal-" + kind + "-" + number;
            return session.set("number", number)
                    .set("person", id)
                    .set("token", tokens.sign(id, plan.timeLimit(), courier));
        });
    }
}
