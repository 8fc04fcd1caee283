package dev.flashgate.outage;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Reads the outages. A gap that no heartbeat has closed yet counts too, so no reader has to wait for one. */
@Component
public class Outages {
    private static final int MOST_REMEMBERED = 10_000;
    private static final Duration FRESH_FOR = Duration.ofMillis(200);

    private record Reading(int count, List<Outage> stored, Downtime downtime, long takenAtNanos) {}

    private final HeartbeatMapper table;
    private volatile @Nullable Reading last;

    Outages(HeartbeatMapper table) {
        this.table = table;
    }

    /** For judging a hold. */
    public Downtime now() {
        long start = System.nanoTime();
        HeartbeatMapper.Beat beat = table.last();
        Reading known = last;
        List<Outage> stored = known != null && known.count == beat.outages()
                ? known.stored
                : table.outagesUntil(beat.beatAt(), MOST_REMEMBERED).reversed();
        List<Outage> all = Outage.between(beat.beatAt(), beat.now())
                .map(open -> Stream.concat(stored.stream(), Stream.of(open)).toList())
                .orElse(stored);
        var downtime = new Downtime(beat.beatAt(), all);
        last = new Reading(beat.outages(), stored, downtime, start);
        return downtime;
    }

    /** For showing a hold, which a crowd asks for at once. */
    public Downtime lately() {
        Reading known = last;
        return known != null && System.nanoTime() - known.takenAtNanos < FRESH_FOR.toNanos() ? known.downtime : now();
    }
}
