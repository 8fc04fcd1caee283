package dev.flashgate.loadtest.gatling;

import static io.gatling.javaapi.core.CoreDsl.pause;

import dev.flashgate.loadtest.rehearse.Finding;
import io.gatling.javaapi.core.ChainBuilder;
import io.gatling.javaapi.core.CoreDsl;
import io.gatling.javaapi.core.Session;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/** A crowd that is there before the opening. A tenth of it are scripts, which click 100 times as often as people. */
public abstract class ScriptedCrowdSimulation extends SaleSimulation {
    /** Longer than anyone waits between clicks, so that nobody misses the opening. */
    private static final Duration LAST_ARRIVAL_TO_OPENING = Duration.ofSeconds(6);

    enum Kind {
        PERSON(Duration.ofSeconds(5)),
        SCRIPT(Duration.ofMillis(50));

        final Duration betweenClicks;

        Kind(Duration betweenClicks) {
            this.betweenClicks = betweenClicks;
        }

        /** From seeing that they can buy to clicking. */
        Duration reaction() {
            return Duration.ofMillis(
                    this == SCRIPT ? 0 : ThreadLocalRandom.current().nextLong(300, 1500));
        }
    }

    private final Opening opening = new Opening();
    private final AtomicInteger arrivals = new AtomicInteger();
    final int scripts = plan.buyers() / 10;

    final void playCrowd(Function<Kind, ChainBuilder> steps) {
        play(
                people.buyers("people", "person")
                        .exec(steps.apply(Kind.PERSON))
                        .injectOpen(arriving(plan.buyers() - scripts)),
                people.buyers("scripts", "script")
                        .exec(steps.apply(Kind.SCRIPT))
                        .injectOpen(arriving(scripts)));
    }

    /** The last to arrive sets the opening, so that a slow machine makes nobody late. */
    private Session arrive(Session session) {
        if (arrivals.incrementAndGet() == plan.buyers()) {
            opening.setIn(LAST_ARRIVAL_TO_OPENING, plan);
        }
        return session;
    }

    /** Ends at the opening itself, since the page counts down to it. */
    final ChainBuilder untilTheOpening(Kind kind, ChainBuilder click) {
        return CoreDsl.exec(this::arrive)
                .asLongAs(_ -> opening.timeLeft().isPositive())
                .on(click, pause(_ -> Collections.min(List.of(kind.betweenClicks, opening.timeLeft()))));
    }

    final ChainBuilder click() {
        return Asking.once(calls.buy("buy"), 200, 201, 409, 410).exec(buyers::noteAnswer);
    }

    final long scriptsUnits() {
        return buyers.holders().stream().filter(id -> id.contains("script")).count();
    }

    final Finding scriptsShare() {
        return Finding.figure(
                "the scripts' share of the units",
                "%.1f%% (%d of %d)".formatted(100.0 * scriptsUnits() / places, scriptsUnits(), places));
    }
}
