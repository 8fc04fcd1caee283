package dev.flashgate.audit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class BalanceTest {
    private static Balance look(int shared, int onlyInMysql, int onlyInRedis, long passing) {
        var balance = new Balance();
        var members = new Random(4);
        members.longs(shared).forEach(member -> {
            balance.inMysql(member);
            balance.inRedis(member);
        });
        members.longs(onlyInMysql).forEach(balance::inMysql);
        members.longs(onlyInRedis).forEach(balance::inRedis);
        new Random(passing).longs(passing).forEach(balance::inMysql);
        return balance;
    }

    @Test
    void equalSetsLeaveNothing() {
        assertThat(look(2_000_000, 0, 0, 0).isEven()).isTrue();
        assertThat(look(2_000_000, 0, 1, 0).isEven()).isFalse();
    }

    @Test
    void lastingDifferencesAreCountedAndPassingOnesAreNot() {
        assertThat(look(100_000, 3, 5, 2000).lastingUntil(look(100_000, 3, 5, 3000)))
                .isEqualTo(new Balance.Surplus(3, 5));
        assertThat(look(100_000, 0, 0, 50_000).lastingUntil(look(100_000, 0, 0, 60_000)))
                .isEqualTo(new Balance.Surplus(0, 0));
    }
}
