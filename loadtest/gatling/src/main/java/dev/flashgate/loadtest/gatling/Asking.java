package dev.flashgate.loadtest.gatling;

import static io.gatling.javaapi.core.CoreDsl.exec;
import static io.gatling.javaapi.core.CoreDsl.pause;

import io.gatling.javaapi.core.ChainBuilder;
import io.gatling.javaapi.core.CoreDsl;
import io.gatling.javaapi.http.HttpRequestActionBuilder;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Asks again as the sale page does: after Retry-After, and up to half as long again. */
final class Asking {
    private static final List<Integer> UNDECIDED = List.of(202, 429, 503);
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    private Asking() {}

    static boolean isUndecided(Answer answer) {
        return UNDECIDED.contains(answer.status());
    }

    static ChainBuilder once(HttpRequestActionBuilder request, Integer... decisions) {
        return Answer.to(
                request, Stream.concat(Stream.of(decisions), UNDECIDED.stream()).toList());
    }

    static ChainBuilder untilDecided(HttpRequestActionBuilder request, Integer... decisions) {
        return repeatWhile(Asking::isUndecided, once(request, decisions));
    }

    static ChainBuilder repeatWhile(Predicate<Answer> again, ChainBuilder call) {
        return repeatWhile(again, call, PATIENCE);
    }

    /** Whoever runs out of patience goes on with the last answer, and is then missing from the scenario's counts. */
    static ChainBuilder repeatWhile(Predicate<Answer> again, ChainBuilder call, Duration patience) {
        // Tries are at least a second apart.
        long maxTries = patience.toSeconds();
        String tries = UUID.randomUUID().toString();
        return exec(
                call,
                CoreDsl.asLongAs(session -> again.test(Answer.of(session)) && session.getInt(tries) < maxTries, tries)
                        .on(pause(session -> spread(Answer.of(session))), call));
    }

    private static Duration spread(Answer answer) {
        int seconds = answer.body().path("pollSeconds").asInt(answer.retrySeconds());
        return Duration.ofMillis(seconds * ThreadLocalRandom.current().nextLong(1000, 1500));
    }
}
