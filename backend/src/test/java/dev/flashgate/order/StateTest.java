package dev.flashgate.order;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.flashgate.web.Problem;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StateTest {
    @ParameterizedTest
    @CsvSource({
        "HELD, CANCELLED, true",
        "CANCELLED, CANCELLED, false",
        "CONFIRMED, REFUNDED, true",
        "REFUNDED, REFUNDED, false"
    })
    void anOrderEndsOnce(State from, State to, boolean moves) {
        assertThat(from.movesTo(to)).isEqualTo(moves);
    }

    @ParameterizedTest
    @CsvSource({
        "CONFIRMED, CANCELLED, not_held", "EXPIRED, CANCELLED, not_held", "REFUNDED, CANCELLED, not_held",
        "HELD, REFUNDED, not_confirmed", "EXPIRED, REFUNDED, not_confirmed", "CANCELLED, REFUNDED, not_confirmed"
    })
    void anyOtherEndIsRefused(State from, State to, String code) {
        assertThatThrownBy(() -> from.movesTo(to))
                .isInstanceOfSatisfying(
                        Problem.class, problem -> assertThat(problem.json()).contains(code));
    }
}
