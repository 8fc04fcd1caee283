package dev.flashgate.payment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.order.State;
import dev.flashgate.sale.SampleTerms;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PaymentTest {
    private static final long EXTRA = -7;
    private static final Instant EXPIRES = Instant.parse("2030-01-01T00:00:00Z");
    private static final Payment.Hold HOLD = new Payment.Hold(EXPIRES.minusSeconds(600), EXPIRES.plusSeconds(30));

    /** Times are in milliseconds after the hold's end. */
    private static Payment decide(State state, long amount, String currency, long reported, Long paid) {
        var report = new Payment.Report(
                "p", 1, amount + EXTRA, EXTRA, currency, paid == null ? null : EXPIRES.plusMillis(paid));
        return Payment.decide(report, state, HOLD, 100, SampleTerms.at(EXPIRES.plusMillis(reported)));
    }

    @Test
    void theGracePeriodCountsToItsLastMillisecond() {
        assertThat(decide(State.HELD, 100, "USD", 30_000, null).outcome()).isEqualTo(Payment.Outcome.CONFIRMED);
        assertThat(decide(State.HELD, 100, "USD", 30_001, null).reason()).isEqualTo(Payment.Reason.LATE);
        assertThat(decide(State.HELD, 100, "USD", 90_000, 30_000L).outcome()).isEqualTo(Payment.Outcome.CONFIRMED);
        assertThat(decide(State.HELD, 100, "USD", 90_000, 30_001L).reason()).isEqualTo(Payment.Reason.LATE);
    }

    @Test
    void moneyTakenLongBeforeTheHoldWasNotForIt() {
        assertThat(decide(State.EXPIRED, 100, "USD", 90_000, -601_000L).reason())
                .isNull();
        assertThat(decide(State.EXPIRED, 100, "USD", 90_000, -700_000L).reason())
                .isEqualTo(Payment.Reason.LATE);
    }

    @Test
    void onlyTheRightAmountInTimeConfirms() {
        var random = new Random(3);
        for (int trial = 0; trial < 4000; trial++) {
            State state = List.of(State.values()).get(random.nextInt(State.values().length));
            long amount = random.nextLong(99, 102);
            String currency = random.nextBoolean() ? "USD" : "EUR";
            long reported = random.nextLong(-60_000, 90_000);
            Long paid = random.nextBoolean() ? null : reported - random.nextLong(60_000);
            Payment payment = decide(state, amount, currency, reported, paid);
            boolean paidInTime = paid != null && paid <= 30_000;
            boolean inTime =
                    state == State.HELD ? reported <= 30_000 || paidInTime : state == State.EXPIRED && paidInTime;
            boolean good = inTime && amount == 100 && currency.equals("USD");
            assertThat(payment.outcome()).isEqualTo(good ? Payment.Outcome.CONFIRMED : Payment.Outcome.REFUND_DUE);
            assertThat(payment.reason() == null).isEqualTo(good);
        }
    }
}
