package dev.flashgate.loadtest.bench;

import static dev.flashgate.loadtest.bench.Rig.buy;

import dev.flashgate.base.Waiting;
import dev.flashgate.client.Tokens;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;

/** Wins under harder conditions than one sale with short tokens. Each is one run. */
final class Variations {
    private static final int MANY_CONNECTIONS = 4096;
    /** Makes a token 1 KB long. */
    private static final Map<String, String> LONG_CLAIM = Map.of("name", "x".repeat(640));

    private final Rig rig;
    private final Wrk wrk;
    private final Scores scores;
    private final Workloads work;

    Variations(Rig rig, Wrk wrk) {
        this.rig = rig;
        this.wrk = wrk;
        scores = new Scores();
        work = new Workloads(rig, wrk, scores);
    }

    String run() throws IOException {
        work.plainNginx();
        work.wins("Wins, first sale after start-up");
        work.wins("Wins, one sale");
        int stock = work.ampleStock();
        Path buyers = rig.randomBuyers(stock);
        work.winsOver("Wins, tokens of 1 KB", wrk, longTokens(stock), List.of(rig.createSale(stock, _ -> {})));
        work.winsOver(
                "Wins over 100 sales, on 4,096 connections",
                new Wrk(MANY_CONNECTIONS, wrk.seconds()),
                buyers,
                rig.createSales(ManySalesWork.SALES, stock / ManySalesWork.SALES, _ -> {}));

        String sale = rig.createSale(stock, _ -> {});
        work.plainNginx();
        Workloads.Expiring holds = work.takeExpiringHolds();
        Waiting.pause(Duration.between(Instant.now(), holds.due()));
        work.store("Wins, while 100,000 holds expire", wrk, buyers, buy(sale), () -> rig.count(sale, "held"));
        return "%s%nThose holds were back on sale after %.1f s"
                .formatted(scores.table(), work.awaitExpiry(holds).toMillis() / 1000.0);
    }

    private Path longTokens(int count) {
        var tokens = new Tokens(rig.addresses.tokenSecret());
        return rig.write(
                "long-tokens",
                Stream.generate(() -> tokens.sign(UUID.randomUUID().toString(), Duration.ofDays(1), LONG_CLAIM))
                        .limit(count));
    }
}
