package dev.flashgate.outage;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** A time in which no payment could be taken. */
public record Outage(Instant beganAt, Instant endedAt) {
    /** A longer silence of the heartbeat is an outage. */
    private static final Duration LONGEST_PAUSE = Duration.ofMillis(2500);

    public static Optional<Outage> between(Instant beat, Instant now) {
        return now.isAfter(beat.plus(LONGEST_PAUSE)) ? Optional.of(new Outage(beat, now)) : Optional.empty();
    }
}
