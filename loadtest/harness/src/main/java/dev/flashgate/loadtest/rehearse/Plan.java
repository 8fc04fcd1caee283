package dev.flashgate.loadtest.rehearse;

import dev.flashgate.base.Failure;
import dev.flashgate.base.Json;
import dev.flashgate.client.Operator;
import java.nio.file.Path;
import java.time.Duration;

/** What the command tells a simulation. It holds secrets, so it travels in the environment. */
public record Plan(Target target, String saleId, int buyers, int seconds, String folder) {
    static final String VARIABLE = "FLASHGATE_REHEARSAL";

    public static Plan fromEnvironment() {
        String json = System.getenv(VARIABLE);
        if (json == null) {
            throw new Failure("start simulations with ./flashgate rehearse");
        }
        return Json.MAPPER.readValue(json, Plan.class);
    }

    /** When a simulation is cut off. The longest has two waves of arrivals, and retries after them. */
    public Duration timeLimit() {
        return Duration.ofSeconds(2L * seconds).plusMinutes(3);
    }

    public String salePath() {
        return Operator.path("sales", saleId);
    }

    public Path findingsFile() {
        return Path.of(folder, "findings.json");
    }
}
