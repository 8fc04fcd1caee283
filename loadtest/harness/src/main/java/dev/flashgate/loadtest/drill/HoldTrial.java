package dev.flashgate.loadtest.drill;

import dev.flashgate.base.Failure;
import dev.flashgate.base.Waiting;
import dev.flashgate.client.Operator;
import dev.flashgate.stack.Stack;
import dev.flashgate.stack.StackFile;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;

/** An outage that is longer than a hold. Most winners have paid, and their shop repeats its reports without paidAt. */
record HoldTrial(Stack stack, Work work, Fault fault, long seed) {
    private static final int PAYERS = 50;

    private static final int HOLD_SECONDS = 8;
    private static final Duration RETRY = Duration.ofMillis(500);

    Trial.Result run() throws IOException {
        var random = new Random(seed);
        int stock = (PAYERS + 10) * (work == Work.BASKETS ? 3 : 1);
        StackFile addresses = stack.up(_ -> {});
        Operator operator = addresses.operator();
        String saleId = Trial.open(
                operator,
                work.saleFields(stock).put("holdSeconds", HOLD_SECONDS).put("graceSeconds", 0));
        Crowd crowd = Crowd.ofBuyers(addresses, "/api/sales/" + saleId + "/orders", work, seed);
        try (crowd) {
            crowd.stampede();
            Waiting.until(Trial.PATIENCE, () -> crowd.wins.size() >= PAYERS);
        }
        Waiting.pause(Duration.ofMillis(random.nextInt(1000)));

        fault.inflict(stack, crowd, saleId, random);
        List<Crowd.Win> payers = crowd.wins.stream().limit(PAYERS).toList();
        int paidFor = payers.stream().mapToInt(this::unitsOf).sum();
        List<Optional<Instant>> confirmations;
        Instant over;
        try (var shop = Executors.newVirtualThreadPerTaskExecutor()) {
            var reports = payers.stream()
                    .map(win -> CompletableFuture.supplyAsync(() -> report(operator, win), shop))
                    .toList();
            Waiting.pause(Duration.ofMillis(HOLD_SECONDS * 1000L + random.nextInt(500, 3000)));
            fault.clearAway(stack);
            over = Instant.now();
            confirmations = reports.stream().map(CompletableFuture::join).toList();
        }

        Waiting.until(Trial.PATIENCE, () -> count(operator, saleId, "held") == 0);
        long confirmed = count(operator, saleId, "confirmed");
        return new Trial.Result(
                confirmations.size(),
                Math.max(
                        paidFor - confirmed,
                        confirmations.stream().filter(Optional::isEmpty).count()),
                Math.max(0, confirmed + count(operator, saleId, "free") - stock),
                Math.max(0, confirmed - paidFor),
                count(operator, saleId, "held"),
                0,
                Trial.auditPasses(operator, saleId),
                Duration.between(
                        over,
                        confirmations.stream()
                                .flatMap(Optional::stream)
                                .filter(over::isBefore)
                                .max(Comparator.naturalOrder())
                                .orElse(over)));
    }

    private int unitsOf(Crowd.Win win) {
        return work.wishOf(win.buyer()).size();
    }

    /** When the payment was confirmed, if it was. */
    private Optional<Instant> report(Operator operator, Crowd.Win win) {
        String orderId = win.orderId();
        var payment = Map.of("paymentId", "drill-" + orderId, "amount", Work.PRICE * unitsOf(win), "currency", "USD");
        for (long attempt = 0; attempt < Duration.ofMinutes(5).dividedBy(RETRY); attempt++) {
            try {
                String outcome = operator.post(Operator.path("orders", orderId, "payments"), payment)
                        .path("outcome")
                        .asString();
                return Optional.of(Instant.now()).filter(_ -> outcome.equals("confirmed"));
            } catch (Failure unanswered) {
                Waiting.pause(RETRY);
            }
        }
        return Optional.empty();
    }

    private static long count(Operator operator, String saleId, String units) {
        return Trial.whenAnswered(() -> operator.get(Operator.path("sales", saleId)))
                .path(units)
                .asLong();
    }
}
