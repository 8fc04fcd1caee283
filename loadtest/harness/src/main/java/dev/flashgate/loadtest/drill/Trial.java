package dev.flashgate.loadtest.drill;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import dev.flashgate.base.Failure;
import dev.flashgate.base.Waiting;
import dev.flashgate.client.Operator;
import dev.flashgate.client.PublishedDraw;
import dev.flashgate.stack.Stack;
import dev.flashgate.stack.StackFile;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** One sale with one fault. The seed decides the buyers, and when the fault comes and how long it lasts. */
public record Trial(Stack stack, Work work, Fault fault, long seed) {
    static final Duration PATIENCE = Duration.ofSeconds(40);

    public record Result(
            long toldWon,
            long lost,
            long oversold,
            long doubled,
            long stranded,
            long unfair,
            boolean auditOk,
            Duration recovery) {
        public long breaches() {
            return lost + oversold + doubled + stranded + unfair + (auditOk ? 0 : 1);
        }

        Result plus(Result other) {
            return new Result(
                    toldWon + other.toldWon,
                    lost + other.lost,
                    oversold + other.oversold,
                    doubled + other.doubled,
                    stranded + other.stranded,
                    unfair + other.unfair,
                    auditOk && other.auditOk,
                    Collections.max(List.of(recovery, other.recovery)));
        }
    }

    public Result run() throws IOException {
        var random = new Random(new SplittableRandom(seed * 31 + fault.name().hashCode()).nextLong());
        if (work == Work.LINE) {
            return new LineTrial(stack, fault, seed).run(random);
        } else if (fault.outlastsHolds()) {
            return new HoldTrial(stack, work, fault, seed).run();
        }
        StackFile addresses = stack.up(_ -> {});
        Operator operator = addresses.operator();
        String saleId = open(operator, work.saleFields(work.stock));

        Duration recovery;
        Crowd crowd = gather(addresses, saleId);
        try (crowd) {
            Waiting.until(
                    PATIENCE,
                    () -> crowd.hasWonSince(Instant.EPOCH) && (work != Work.DRAW || crowd.wins.size() > work.stock));
            Waiting.pause(Duration.ofMillis(random.nextInt(200, 1000)));

            if (work == Work.DRAW) {
                // The fault comes as the last entries are stored, or as the draw is being made.
                String close = Instant.now().plusMillis(300).toString();
                whenAnswered(() ->
                        operator.send("PATCH", Operator.path("sales", saleId), Map.of("endsAt", close), Map.of()));
                Waiting.pause(Duration.ofMillis(random.nextInt(100, 600)));
            }
            Instant over = fault.inflict(stack, crowd, saleId, random);
            Waiting.until(PATIENCE, () -> work == Work.DRAW ? isAllGone(saleId) : crowd.hasWonSince(over));
            recovery = Duration.between(over, Instant.now());

            // Whatever cannot be had now is stranded.
            crowd.stampede();
            awaitRest(saleId);
        }
        fault.clearAway(stack);
        boolean auditOk = auditPasses(operator, saleId);
        return judge(crowd, saleId, auditOk && (work != Work.DRAW || verifies(addresses, saleId)), recovery);
    }

    static String open(Operator operator, ObjectNode sale) {
        String saleId = whenAnswered(() -> operator.post(Operator.path("sales"), sale))
                .path("id")
                .asString();
        whenAnswered(() -> operator.awaitPrepared(saleId, _ -> {}));
        return saleId;
    }

    static boolean auditPasses(Operator operator, String saleId) {
        return whenAnswered(() -> operator.get(Operator.path("sales", saleId, "audit")))
                .path("ok")
                .asBoolean();
    }

    private Crowd gather(StackFile addresses, String saleId) {
        String sale = "/api/sales/" + saleId;
        return switch (work) {
            case SALE, BASKETS -> Crowd.ofBuyers(addresses, sale + "/orders", work, seed);
            case DRAW, LINE -> Crowd.ofBuyers(addresses, sale + "/entries", work, seed);
            case GRABS -> {
                String jobs = "SELECT order_id FROM deliveries JOIN sales USING (sale_no) WHERE id = ?";
                try (Crowd buyers = Crowd.ofBuyers(addresses, sale + "/orders", work, seed)) {
                    buyers.stampede();
                    Waiting.until(
                            PATIENCE, () -> stack.mysql().run(jobs, saleId).size() == work.stock);
                }
                yield Crowd.ofCouriers(addresses, stack.mysql().run(jobs, saleId), seed);
            }
        };
    }

    /** Waits for as long as units still go, since a busy machine is slow and has stranded nothing. */
    private void awaitRest(String saleId) {
        int before;
        do {
            before = work.units(stack, saleId).size();
        } while (!Waiting.until(PATIENCE, () -> isAllGone(saleId))
                && work.units(stack, saleId).size() > before);
    }

    private boolean isAllGone(String saleId) {
        Waiting.pause(Duration.ofMillis(500));
        return work.units(stack, saleId).size() >= work.stock;
    }

    private Result judge(Crowd crowd, String saleId, boolean auditOk, Duration recovery) {
        List<Crowd.Win> stored = work.stored(stack, saleId);
        Set<Crowd.Win> kept = work == Work.DRAW
                ? Work.entrants(stack, saleId).stream()
                        .map(buyer -> new Crowd.Win(buyer, ""))
                        .collect(toSet())
                : Set.copyOf(stored);
        long lost = crowd.wins.stream()
                .filter(win -> !kept.contains(win) || crowd.disowned.contains(win.buyer()))
                .count();
        List<Work.Unit> units = work.units(stack, saleId);
        long oversold = Math.max(
                overStock(units.stream().map(Work.Unit::item)),
                work == Work.DRAW
                        ? 0
                        : overStock(crowd.wins.stream().flatMap(win -> work.wishOf(win.buyer()).stream())));
        long doubled = work == Work.GRABS
                ? crowd.wins.size()
                        - crowd.wins.stream().map(Crowd.Win::orderId).distinct().count()
                : misserved(units);
        return new Result(
                crowd.wins.size(),
                lost,
                oversold,
                doubled,
                Math.max(0, work.stock - units.size()),
                0,
                auditOk,
                recovery);
    }

    private long overStock(Stream<Integer> items) {
        return items.collect(groupingBy(item -> item, counting())).values().stream()
                .mapToLong(sold -> Math.max(0, sold - work.stockOfAnItem()))
                .sum();
    }

    /** Buyers who have anything else than just what they asked for, such as two orders or half a basket. */
    private long misserved(List<Work.Unit> units) {
        return units.stream()
                .sorted(Comparator.comparingInt(Work.Unit::item))
                .collect(groupingBy(Work.Unit::person, mapping(Work.Unit::item, toList())))
                .entrySet()
                .stream()
                .filter(has -> !has.getValue().equals(work.wishOf(has.getKey())))
                .count();
    }

    private static boolean verifies(StackFile addresses, String saleId) {
        try {
            new PublishedDraw(addresses.publicUrl() + "/s/" + saleId + "/").verify("");
            return true;
        } catch (Failure failure) {
            System.err.println(failure.getMessage());
            return false;
        }
    }

    /** A pool may still hold a connection from before the last fault. */
    static JsonNode whenAnswered(Supplier<JsonNode> call) {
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
