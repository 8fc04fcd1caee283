package dev.flashgate.loadtest.gatling;

import dev.flashgate.client.Operator;
import java.time.Instant;
import java.util.Map;
import java.time.Duration;
import dev.flashgate.loadtest.rehearse.Plan;

/** A sale's start, which is set only once its crowd is about to arrive. */
final class Opening {
    private volatile long atNanos;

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
