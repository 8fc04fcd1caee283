package dev.flashgate.loadtest.gatling;

import dev.flashgate.client.Operator;
import dev.flashgate.loadtest.rehearse.Plan;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;

/** A sale's start, which is set only when its crowd is ready. */
final class Opening {
    private volatile long atNanos = System.nanoTime() + Duration.ofDays(1).toNanos();

    void setIn(Duration wait, Plan plan) {
        Operator operator = plan.target().operator();
        Instant start = operator.now().plus(wait);
        atNanos = System.nanoTime() + wait.toNanos();
        operator.send("PATCH", plan.salePath(), Map.of("startsAt", start.toString()), Map.of());
    }

    Duration timeLeft() {
        return Duration.ofNanos(Math.max(0, atNanos - System.nanoTime()));
    }
}
