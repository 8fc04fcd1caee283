package dev.flashgate.payment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.order.State;
import dev.flashgate.sale.Mode;
import dev.flashgate.sale.Shipping;
import dev.flashgate.sale.Terms;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PaymentTest {
    private static final Instant EXPIRES = Instant.parse("2030-01-01T00:00:00Z");

    private static Payment decide(State state, long amount, String currency, long millisLate, Instant holdsUntil) {
        var terms = new Terms(
                1,
                "sale",
                100,
                "USD",
                Mode.FIRST_COME,
                Shipping.NONE,
                null,
                Instant.EPOCH,
                EXPIRES,
                600,
                30,
                holdsUntil,
                true,
                true,
                null,
                false,
                EXPIRES.plusMillis(millisLate));
        return Payment.decide(new Payment.Report("p", 1, amount, currency), state, EXPIRES, terms);
    }

    @Test
    void theGracePeriodCountsToItsLastMillisecond() {
        assertThat(decide(State.HELD, 100, "USD", 30_000, null).outcome()).isEqualTo(Payment.Outcome.CONFIRMED);
        assertThat(decide(State.HELD, 100, "USD", 30_001, null).reason()).isEqualTo(Payment.Reason.LATE);
        assertThat(decide(State.HELD, 100, "USD", 30_001, EXPIRES.plusMillis(1)).outcome())
                .isEqualTo(Payment.Outcome.CONFIRMED);
    }

    @Test
    void onlyTheRightAmountInTimeForAHeldOrderConfirms() {
        var random = new Random(3);
        for (int trial = 0; trial < 2000; trial++) {
            State state = List.of(State.values()).get(random.nextInt(State.values().length));
            long amount = random.nextLong(99, 102);
            String currency = random.nextBoolean() ? "USD" : "EUR";
            long late = random.nextLong(-60_000, 60_000);
            Payment payment = decide(state, amount, currency, late, null);
            boolean good = state == State.HELD && amount == 100 && currency.equals("USD") && late <= 30_000;
            assertThat(payment.outcome()).isEqualTo(good ? Payment.Outcome.CONFIRMED : Payment.Outcome.REFUND_DUE);
            assertThat(payment.reason() == null).isEqualTo(good);
        }
    }
}
