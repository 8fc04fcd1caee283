package dev.flashgate.loadtest.gatling;

import static dev.flashgate.loadtest.gatling.Asking.repeatWhile;
import static dev.flashgate.loadtest.gatling.Asking.untilDecided;
import static dev.flashgate.loadtest.rehearse.Finding.count;
import static dev.flashgate.loadtest.rehearse.Finding.fact;
import static io.gatling.javaapi.core.CoreDsl.atOnceUsers;
import static io.gatling.javaapi.core.CoreDsl.scenario;

import dev.flashgate.base.Failure;
import dev.flashgate.client.PublishedDraw;
import dev.flashgate.loadtest.rehearse.Finding;
import io.gatling.javaapi.core.PopulationBuilder;
import io.gatling.javaapi.core.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Everyone enters, the draw closes, and everyone looks up where they stand. */
public final class DrawSimulation extends SaleSimulation {
    private final String promisedSeedHash =
            operator.get(plan.salePath() + "/draw").path("seedHash").asString();
    private final Map<Integer, String> ticketsByRank = new ConcurrentHashMap<>();

    public DrawSimulation() {
        PopulationBuilder entering = people.buyers("entering", "buyer")
                .exec(untilDecided(calls.page(), 200), untilDecided(calls.enter(), 200, 201))
                .injectOpen(arriving(plan.buyers()));
        PopulationBuilder closing = scenario("closing")
                .exec(session -> {
                    operator.send(
                            "PATCH",
                            plan.salePath(),
                            Map.of("endsAt", operator.now().toString()),
                            Map.of());
                    return session;
                })
                .exec(repeatWhile(
                        draw -> draw.body().path("offered").asInt(0) < places, untilDecided(calls.draw(), 200)))
                .injectOpen(atOnceUsers(1));
        PopulationBuilder looking = people.buyers("looking", "buyer")
                .exec(repeatWhile(mine -> mine.text("state").equals("entered"), untilDecided(calls.standing(), 200)))
                .exec(this::noteStanding)
                .injectOpen(arriving(plan.buyers()));
        play(entering.andThen(closing.andThen(looking)));
    }

    private Session noteStanding(Session session) {
        Answer mine = Answer.of(session);
        int rank = mine.body().path("rank").asInt(0);
        if (rank > 0) {
            ticketsByRank.put(rank, mine.text("ticket"));
        }
        buyers.note(mine.text("state") + (rank <= places ? " within the stock" : " past the stock"), session);
        return mine.text("state").equals("won") ? buyers.noteAnswer(session) : session;
    }

    @Override
    List<Finding> outcomes(History stored) {
        var findings = new ArrayList<>(oneOrderEach(places, stored));
        findings.add(count("ranks told", plan.buyers(), ticketsByRank.size()));
        findings.add(count(
                "winners among the best ranks",
                places,
                buyers.people("won within the stock").size()));
        findings.add(count(
                "buyers waiting behind them",
                plan.buyers() - places,
                buyers.people("waiting past the stock").size()));
        try {
            var draw = new PublishedDraw(plan.target().publicUrl() + "/s/" + plan.saleId() + "/");
            findings.add(count(
                    "entries published",
                    plan.buyers(),
                    draw.facts().path("entries").asLong()));
            findings.add(fact(
                    "the seed's hash is the one promised",
                    draw.facts().path("seedHash").asString().equals(promisedSeedHash)));
            findings.add(count(
                    "the last winner's rank in the verified draw",
                    places,
                    draw.verify(ticketsByRank.getOrDefault(places, "")).rank().orElse(0)));
        } catch (Failure failure) {
            findings.add(new Finding("the draw verifies", "yes", String.valueOf(failure.getMessage())));
        }
        return findings;
    }
}
