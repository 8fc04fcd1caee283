package dev.flashgate.loadtest.drill;

import dev.flashgate.base.Failure;
import dev.flashgate.base.Waiting;
import dev.flashgate.client.Operator;
import dev.flashgate.stack.Stack;
import dev.flashgate.stack.StackFile;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Random;

/** A paced line, with a fault around its opening or while turns are given and used. */
record LineTrial(Stack stack, Fault fault, long seed) {
    static final int PER_SECOND = 12;

    private static final Duration TIME_TO_JOIN = Duration.ofSeconds(3);
    private static final int SHORT_TURN_SECONDS = 10;
    private static final int LONG_TURN_SECONDS = 86_400;

    Trial.Result run(Random random) throws IOException {
        StackFile addresses = stack.up(_ -> {});
        Operator operator = addresses.operator();
        String saleId = Trial.open(
                operator,
                Work.LINE
                        .saleFields(Work.LINE.stock)
                        .put("startsAt", Instant.now().plus(Duration.ofHours(1)).toString())
                        .put("releasePerMinute", 60 * PER_SECOND)
                        .put("turnSeconds", fault.outlastsHolds() ? SHORT_TURN_SECONDS : LONG_TURN_SECONDS));
        Instant opening = Instant.now().plus(TIME_TO_JOIN);
        Trial.whenAnswered(() -> operator.send(
                "PATCH", Operator.path("sales", saleId), Map.of("startsAt", opening.toString()), Map.of()));

        Duration recovery;
        var crowd = new LineCrowd(addresses, saleId, opening, random);
        try (crowd) {
            Instant over = fault.outlastsHolds()
                    ? outlastTurns(crowd, saleId, random)
                    : interrupt(crowd, saleId, opening, random);
            Waiting.until(Trial.PATIENCE, () -> crowd.hasWonSince(over) || isAllGone(crowd));
            recovery = Duration.between(over, Instant.now());
            Waiting.until(Trial.PATIENCE, () -> isAllGone(crowd) && crowd.isRanked());
            Waiting.pause(Duration.ofSeconds(1)); // for everyone to look once more, and for one unit too many
        }
        fault.clearAway(stack);
        return new LineJudge(stack, addresses, saleId, crowd).judge(recovery);
    }

    private Instant interrupt(LineCrowd crowd, String saleId, Instant opening, Random random) throws IOException {
        if (seed % 2 == 0) {
            Waiting.pause(Duration.between(Instant.now(), opening.plusMillis(random.nextInt(-500, 500))));
        } else {
            awaitTurnsInUse(crowd, random);
        }
        return fault.inflict(stack, saleId, random);
    }

    /** Some turns are open as the outage begins, and are only used once the line has had its chance to end them. */
    private Instant outlastTurns(LineCrowd crowd, String saleId, Random random) throws IOException {
        awaitTurnsInUse(crowd, random);
        crowd.dawdle(true);
        if (!Waiting.until(Trial.PATIENCE, () -> crowd.admitted.size() >= crowd.wins.size() + PER_SECOND)) {
            throw new Failure("the line gave no turns before the outage");
        }
        fault.inflict(stack, saleId, random);
        Waiting.pause(Duration.ofMillis(SHORT_TURN_SECONDS * 1000L + random.nextInt(500, 3000)));
        long lateInTheOutage = Instant.now().toEpochMilli();
        fault.clearAway(stack);
        Instant over = Instant.now();
        Waiting.until(
                Trial.PATIENCE,
                () -> LineJudge.admissions(stack, saleId).getLast().atMillis() > lateInTheOutage);
        crowd.dawdle(false);
        return over;
    }

    private static void awaitTurnsInUse(LineCrowd crowd, Random random) {
        Waiting.until(Trial.PATIENCE, () -> crowd.hasWonSince(Instant.EPOCH));
        Waiting.pause(Duration.ofMillis(random.nextInt(200, 1500)));
    }

    private static boolean isAllGone(LineCrowd crowd) {
        return crowd.wins.size() >= Work.LINE.stock;
    }
}
