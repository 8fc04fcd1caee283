package dev.flashgate.loadtest.rehearse;

import dev.flashgate.base.Failure;
import dev.flashgate.base.Json;
import dev.flashgate.base.Waiting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** One scenario's run, from making its sale to retiring it, which also happens on failure and on Ctrl-C. */
final class Rehearsal {
    private static final Duration TIME_TO_REPORT = Duration.ofMinutes(15);
    private static final Duration TIME_FOR_CALLS_UNDER_WAY = Duration.ofSeconds(2);

    private final Scenario scenario;
    private final Plan plan;
    private final ThrowawaySale sale;
    private @Nullable Process gatling;
    private boolean over;

    Rehearsal(Scenario scenario, Plan plan) {
        this.scenario = scenario;
        this.plan = plan;
        sale = new ThrowawaySale(plan);
    }

    Verdict run(ObjectNode original) throws IOException {
        Files.createDirectories(Path.of(plan.folder()));
        // At exit a scratch stack is discarded whole, so there is no sale left to retire.
        Runtime.getRuntime()
                .addShutdownHook(new Thread(() -> finish(!plan.target().scratch())));
        var findings = new ArrayList<Finding>();
        try {
            createSale(original);
            plan.target().operator().awaitPrepared(plan.saleId(), _ -> {});
            Process process = startGatling();
            boolean ended = Waiting.until(plan.timeLimit().plus(TIME_TO_REPORT), () -> !process.isAlive());
            findings.add(Finding.fact("Gatling finished with no failed request", ended && process.exitValue() == 0));
            findings.addAll(simulationsFindings());
        } finally {
            if (!finish(true)) {
                findings.add(Finding.fact("the sale was ended and its refunds settled", false));
            }
        }
        return new Verdict(
                scenario.toString(),
                plan.saleId(),
                findings,
                Gatling.report(plan).toString());
    }

    private List<Finding> simulationsFindings() {
        return Files.exists(plan.findingsFile())
                ? List.of(Json.MAPPER.readValue(plan.findingsFile(), Finding[].class))
                : List.of(Finding.fact("the outcomes were checked", false));
    }

    private synchronized void createSale(ObjectNode original) {
        requireNotOver();
        sale.create(original, scenario);
    }

    private synchronized Process startGatling() throws IOException {
        requireNotOver();
        gatling = Gatling.start(scenario, plan);
        return gatling;
    }

    private void requireNotOver() {
        if (over) {
            throw new Failure("interrupted");
        }
    }

    /** Returns false if the sale could not be retired. */
    private synchronized boolean finish(boolean retireSale) {
        if (over) {
            return true;
        }
        over = true;
        if (gatling != null && gatling.destroyForcibly().onExit().join().exitValue() != 0) {
            // A payment that is still on its way may yet become a refund.
            Waiting.pause(TIME_FOR_CALLS_UNDER_WAY);
        }
        try {
            if (retireSale) {
                sale.retire();
            }
            return true;
        } catch (Failure failure) {
            System.err.printf(
                    "flashgate: %s%nEnd the sale %s yourself, and settle any refund that it owes.%n",
                    failure.getMessage(), plan.saleId());
            return false;
        }
    }
}
