package dev.flashgate.loadtest.gatling;

import static dev.flashgate.loadtest.gatling.Asking.untilDecided;
import static dev.flashgate.loadtest.rehearse.Finding.count;
import static dev.flashgate.loadtest.rehearse.Finding.fact;
import static io.gatling.javaapi.core.CoreDsl.exec;
import static io.gatling.javaapi.core.CoreDsl.pause;

import dev.flashgate.loadtest.rehearse.Finding;
import io.gatling.javaapi.core.ChainBuilder;
import io.gatling.javaapi.core.CoreDsl;
import io.gatling.javaapi.core.Session;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import tools.jackson.databind.JsonNode;

/** People and scripts in a line, where neither speed nor clicking more often may gain anything. */
public final class LineSimulation extends ScriptedCrowdSimulation {
    /** A fair shuffle strays further in fewer than one run of 10,000. */
    private static final int DEVIATIONS = 4;

    private final Map<String, Integer> ranks = new ConcurrentHashMap<>();
    private final Set<String> winners = ConcurrentHashMap.newKeySet();

    public LineSimulation() {
        playCrowd(kind -> exec(
                untilDecided(calls.enter(), 200, 201),
                untilTheOpening(kind, Asking.once(calls.enter(), 200, 201)),
                CoreDsl.asLongAs(this::hasReasonToStay).on(lookAndClick(kind))));
    }

    /** People buy once they are told to, and scripts whatever they are told. */
    private ChainBuilder lookAndClick(Kind kind) {
        return Asking.once(calls.standing(), 200)
                .exec(this::noteRank)
                .pause(_ -> kind.reaction())
                .doIf(session -> kind == Kind.SCRIPT
                        || List.of("admitted", "won")
                                .contains(Answer.of(session).text("state")))
                .then(pause(kind == Kind.SCRIPT ? kind.betweenClicks : Duration.ZERO), click(), exec(this::noteWin))
                .doIf(this::hasReasonToStay)
                .then(pause(kind.betweenClicks));
    }

    private boolean hasReasonToStay(Session session) {
        return !ranks.containsKey(People.id(session)) || (!won(session) && winners.size() < places);
    }

    private Session noteRank(Session session) {
        JsonNode mine = Answer.of(session).body();
        if (mine.has("rank")) {
            ranks.put(People.id(session), mine.path("rank").asInt());
        }
        return session;
    }

    private Session noteWin(Session session) {
        if (won(session)) {
            winners.add(People.id(session));
        }
        return session;
    }

    @Override
    List<Finding> outcomes(History stored) {
        var findings = new ArrayList<>(oneOrderEach(places, stored));
        findings.add(
                count("ranks told", plan.buyers(), Set.copyOf(ranks.values()).size()));
        findings.add(count(
                "winners among the best ranks",
                places,
                winners.stream()
                        .filter(winner -> ranks.getOrDefault(winner, Integer.MAX_VALUE) <= places)
                        .count()));
        findings.add(scriptsShare());
        findings.add(shareIsByChance());
        return findings;
    }

    /** In a fair shuffle, the scripts among the best ranks are hypergeometric. */
    private Finding shareIsByChance() {
        double share = (double) scripts / plan.buyers();
        double variance = places * share * (1 - share) * (plan.buyers() - places) / Math.max(1, plan.buyers() - 1);
        // Small counts have a longer tail than a normal distribution.
        double margin = DEVIATIONS * Math.sqrt(variance) + 2;
        long least = Math.max(0, (long) Math.ceil(places * share - margin));
        long most = (long) (places * share + margin);
        return fact(
                "that is about a tenth: %d to %d units".formatted(least, most),
                least <= scriptsUnits() && scriptsUnits() <= most);
    }
}
