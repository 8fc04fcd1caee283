package dev.flashgate.webhook;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** An event on its way to the shop, and how often sending it has failed. */
record Delivery(String id, String body, int attempts) {
    /** The waits add up to more than 27 hours. */
    private static final List<Duration> BACK_OFF = Stream.of(
                    "1S", "3S", "10S", "30S", "2M", "10M", "30M", "1H", "2H", "4H", "8H", "12H")
            .map(wait -> Duration.parse("PT" + wait))
            .toList();

    /** How long to wait if this attempt fails too, or nothing when it is the last. */
    Optional<Duration> nextWait() {
        return attempts < BACK_OFF.size() ? Optional.of(BACK_OFF.get(attempts)) : Optional.empty();
    }
}
