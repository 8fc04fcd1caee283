package dev.flashgate.line;

import dev.flashgate.outage.Outage;
import java.time.Duration;
import java.time.Instant;

/**
 * The time in which a line's turns could be used. It follows the heartbeat, and a gap in that or in the line's own
 * ticks is an outage.
 */
record LineClock(long millis, Instant beatAt, Instant steadySince) {
    /** @param running whether an admitted buyer could buy */
    static LineClock movedOn(LineState line, Instant beat, boolean running) {
        if (line.beatAt() == null
                || line.steadySince() == null
                || Outage.between(line.beatAt(), beat).isPresent()) {
            return new LineClock(line.clockMillis(), beat, beat);
        }
        long passed =
                running ? Math.max(0, Duration.between(line.beatAt(), beat).toMillis()) : 0;
        return new LineClock(line.clockMillis() + passed, beat, line.steadySince());
    }

    /** What to add to this clock to get milliseconds since 1970. */
    long offset() {
        return beatAt.toEpochMilli() - millis;
    }
}
