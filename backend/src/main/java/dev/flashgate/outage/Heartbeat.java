package dev.flashgate.outage;

import dev.flashgate.platform.Chores;
import dev.flashgate.platform.Transactions;
import dev.flashgate.web.EdgeReply;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/** Writes the heartbeat when an edge asks, and records each gap in it once, under the row's lock. */
@RestController
class Heartbeat {
    /** Many edges need no more writes than one. */
    private static final Duration MIN_INTERVAL = Duration.ofMillis(500);

    private final HeartbeatMapper table;
    private final Transactions transactions;
    private final DiskSpace disk;
    private boolean edgeHasCalled;

    Heartbeat(HeartbeatMapper table, Transactions transactions, Chores chores, DiskSpace disk) {
        this.table = table;
        this.transactions = transactions;
        this.disk = disk;
        chores.addEvery(Duration.ofSeconds(1), "write the heartbeat", this::standInForTheEdge);
    }

    @PostMapping("/internal/heartbeat")
    void fromEdge(HttpServletResponse response) throws IOException {
        EdgeReply.send(response, beat(true));
    }

    /** Without this, a deployment that never had an edge would be one endless outage. */
    private void standInForTheEdge() {
        edgeHasCalled = edgeHasCalled || beat(false);
    }

    /** Says whether an edge has ever called. */
    private boolean beat(boolean byEdge) {
        disk.requireRoom();
        return transactions.call(() -> {
            HeartbeatMapper.Beat last = table.lock();
            boolean isTime = last.now().isAfter(last.beatAt().plus(MIN_INTERVAL));
            if (byEdge == last.byEdge() ? isTime : byEdge) {
                Optional<Outage> outage = Outage.between(last.beatAt(), last.now());
                outage.ifPresent(table::insert);
                table.beat(last.now(), byEdge, outage.isPresent() ? 1 : 0);
            }
            return byEdge || last.byEdge();
        });
    }
}
