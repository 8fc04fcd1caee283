package dev.flashgate.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.cli.drill.Fault;
import dev.flashgate.cli.drill.Trial;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A short drill. It checks the promises and leaves the recovery times to {@code flashgate drill}. */
class DrillIT {
    @ParameterizedTest
    @EnumSource(names = {"KILL_BACKEND", "KILL_MYSQL", "WIPE_REDIS", "OLD_REDIS_FILE", "FILL_REDIS"})
    void nothingIsLostOversoldDoubledOrStranded(Fault fault) throws IOException {
        Trial.Result result = new Trial(Site.shared().stack, fault, 1).run();
        assertThat(result.toldWon()).isPositive();
        assertThat(result.breaches()).as("%s", result).isZero();
    }
}
