package dev.flashgate.cli.drill;

import dev.flashgate.cli.api.Operator;
import dev.flashgate.cli.base.Waiting;
import dev.flashgate.cli.stack.Stack;
import dev.flashgate.cli.stack.StackFile;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;

/** One sale with one fault. The seed decides the buyers, and when the fault comes and how long it lasts. */
public record Trial(Stack stack, Fault fault, long seed) {
    private static final int STOCK = 2500;
    private static final Duration PATIENCE = Duration.ofSeconds(40);

    public record Result(
            long toldWon, long lost, long oversold, long doubled, long stranded, boolean auditOk, Duration recovery) {
        public long breaches() {
            return lost + oversold + doubled + stranded + (auditOk ? 0 : 1);
        }

        Result plus(Result other) {
            return new Result(
                    toldWon + other.toldWon,
                    lost + other.lost,
                    oversold + other.oversold,
                    doubled + other.doubled,
                    stranded + other.stranded,
                    auditOk && other.auditOk,
                    Collections.max(List.of(recovery, other.recovery)));
        }
    }

    public Result run() throws IOException {
        var random = new Random(new SplittableRandom(seed * 31 + fault.name().hashCode()).nextLong());
        StackFile addresses = stack.up(_ -> {});
        String saleId = createSale(addresses.operator());
        Duration recovery;
        var crowd = new Crowd(addresses, saleId, seed);
        try (crowd) {
            Waiting.until(PATIENCE, () -> crowd.hasWonSince(Instant.EPOCH));
            Waiting.pause(Duration.ofMillis(random.nextInt(200, 1000)));
            fault.inflict(stack, saleId, Duration.ofMillis(random.nextInt(300, 6000)));
            Instant over = Instant.now();
            Waiting.until(PATIENCE, () -> crowd.hasWonSince(over));
            recovery = Duration.between(over, Instant.now());

            // Whatever cannot be sold now is stranded.
            crowd.stampede();
            Waiting.until(PATIENCE, () -> {
                Waiting.pause(Duration.ofMillis(200));
                return liveOrders(saleId).size() >= STOCK;
            });
        }
        fault.clearAway(stack);
        return judge(crowd, liveOrders(saleId), audit(addresses.operator(), saleId), recovery);
    }

    private static Result judge(Crowd crowd, List<Crowd.Win> stored, boolean auditOk, Duration recovery) {
        Set<Crowd.Win> storedSet = Set.copyOf(stored);
        long lost = crowd.wins.stream()
                .filter(win -> !storedSet.contains(win) || crowd.disowned.contains(win.buyer()))
                .count();
        long buyers = stored.stream().map(Crowd.Win::buyer).distinct().count();
        long sold = Math.max(stored.size(), crowd.wins.size());
        return new Result(
                crowd.wins.size(),
                lost,
                Math.max(0, sold - STOCK),
                stored.size() - buyers,
                Math.max(0, STOCK - stored.size()),
                auditOk,
                recovery);
    }

    private List<Crowd.Win> liveOrders(String saleId) {
        return stack
                .mysql()
                .run(
                        "SELECT CONCAT(order_id, ' ', user_id) FROM orders JOIN sales USING (sale_no) WHERE id = ? AND state = 'held'",
                        saleId)
                .stream()
                .map(row -> row.split(" ", 2))
                .map(row -> new Crowd.Win(row[1], row[0]))
                .toList();
    }

    private static boolean audit(Operator operator, String saleId) {
        return whenAnswered(() -> operator.get(Operator.path("sales", saleId, "audit")))
                .path("ok")
                .asBoolean();
    }

    private static String createSale(Operator operator) {
        String id = whenAnswered(() -> operator.post(
                        Operator.path("sales"),
                        Map.of(
                                "id",
                                "drill-" + UUID.randomUUID(),
                                "title",
                                "Drill",
                                "price",
                                100,
                                "currency",
                                "USD",
                                "stock",
                                STOCK,
                                "holdSeconds",
                                86_400,
                                "startsAt",
                                Instant.now().toString(),
                                "endsAt",
                                Instant.now().plus(Duration.ofDays(1)).toString())))
                .path("id")
                .asString();
        whenAnswered(() -> operator.awaitPrepared(id, _ -> {}));
        return id;
    }

    /** A pool may still hold a connection from before the last fault. */
    private static JsonNode whenAnswered(Supplier<JsonNode> call) {
        for (int attempt = 1; ; attempt++) {
            try {
                return call.get();
            } catch (Operator.Refusal refusal) {
                if (refusal.status() != 503 || attempt == 20) {
                    throw refusal;
                }
                Waiting.pause(Duration.ofMillis(500));
            }
        }
    }
}
