package dev.flashgate.loadtest.gatling;

import static dev.flashgate.loadtest.gatling.Asking.untilDecided;
import static dev.flashgate.loadtest.rehearse.Finding.count;
import static dev.flashgate.loadtest.rehearse.Finding.fact;
import static io.gatling.javaapi.core.CoreDsl.doIf;
import static io.gatling.javaapi.core.CoreDsl.rampUsers;

import dev.flashgate.base.Json;
import dev.flashgate.base.Waiting;
import dev.flashgate.client.Operator;
import dev.flashgate.loadtest.rehearse.Finding;
import dev.flashgate.loadtest.rehearse.Plan;
import io.gatling.javaapi.core.ChainBuilder;
import io.gatling.javaapi.core.CoreDsl;
import io.gatling.javaapi.core.OpenInjectionStep;
import io.gatling.javaapi.core.PopulationBuilder;
import io.gatling.javaapi.core.Session;
import io.gatling.javaapi.core.Simulation;
import io.gatling.javaapi.http.HttpDsl;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** What all rehearsals share: the sale, buying, and the ending, which checks the outcomes and runs the audit. */
public abstract class SaleSimulation extends Simulation {
    /** As long as P5 gives the stores to agree. */
    private static final Duration TIME_TO_SETTLE = Duration.ofSeconds(10);

    final Plan plan = Plan.fromEnvironment();
    final Operator operator = plan.target().operator();
    final JsonNode sale = operator.get(plan.salePath());
    final int stock = sale.path("stock").asInt();
    /** How many of the crowd can have a unit at one time. */
    final int places = Math.min(stock, plan.buyers());

    final People people = new People(plan);
    final Calls calls = new Calls(plan, sale);
    final Ledger buyers = new Ledger();

    abstract List<Finding> outcomes(History stored);

    final void play(PopulationBuilder... crowds) {
        setUp(crowds)
                .protocols(HttpDsl.http
                        .baseUrl(plan.target().publicUrl())
                        .disableCaching()
                        .disableFollowRedirect())
                .maxDuration(plan.timeLimit())
                .assertions(CoreDsl.global().failedRequests().count().is(0L));
    }

    /** An open workload: people come on time, however slowly those before them are served. */
    final OpenInjectionStep arriving(int users) {
        return rampUsers(users).during(plan.seconds());
    }

    final ChainBuilder buy(String name) {
        return untilDecided(calls.buy(name), 200, 201, 409, 410).exec(buyers::noteAnswer);
    }

    final ChainBuilder pay() {
        return untilDecided(calls.payment(), 200)
                .exec(session -> buyers.note("payment " + Answer.of(session).text("outcome"), session));
    }

    /** Buyers who take every place and pay for it. */
    final PopulationBuilder payingBuyers() {
        return people.buyers("paying buyers", "payer")
                .exec(
                        buy("buy"),
                        doIf(session -> won(session) && sale.path("price").asLong() > 0)
                                .then(pay()))
                .injectOpen(arriving(places));
    }

    static boolean won(Session session) {
        return session.contains("orderId");
    }

    final List<Finding> oneOrderEach(int winners, History stored) {
        Set<Ledger.Grant> told = buyers.grants();
        return List.of(
                count("buyers told that they won", winners, buyers.holders().size()),
                count("order ids told", winners, buyers.orderIds().size()),
                count(
                        "second orders told to one buyer",
                        0,
                        told.size() - buyers.holders().size()),
                fact("the stored orders are the ones told", stored.orders().equals(told)));
    }

    final Finding turnedAway(int expected) {
        return count("buyers told that nothing is free", expected, buyers.emptyHanded("all_held", "sold_out"));
    }

    @Override
    public final void after() {
        var findings = new ArrayList<Finding>();
        Waiting.until(TIME_TO_SETTLE, () -> {
            if (!findings.isEmpty()) {
                Waiting.pause(Duration.ofSeconds(2));
                findings.clear();
            }
            findings.addAll(outcomes(History.read(plan)));
            findings.add(audit());
            return findings.stream().allMatch(Finding::holds);
        });
        Json.MAPPER.writeValue(plan.findingsFile(), findings);
    }

    private Finding audit() {
        JsonNode audit = operator.get(plan.salePath() + "/audit");
        List<String> broken = audit.path("promises")
                .propertyStream()
                .filter(promise -> !promise.getValue().path("ok").asBoolean())
                .map(Map.Entry::getKey)
                .toList();
        return new Finding("audit", "ok", audit.path("ok").asBoolean() ? "ok" : "broken: " + broken);
    }
}
