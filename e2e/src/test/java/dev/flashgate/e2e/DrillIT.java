package dev.flashgate.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.loadtest.drill.Fault;
import dev.flashgate.loadtest.drill.Trial;
import dev.flashgate.loadtest.drill.Work;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A short drill. It checks the promises and leaves the recovery times to {@code flashgate drill}. */
class DrillIT {
    @ParameterizedTest
    @CsvSource({
        "BASKETS, KILL_BACKEND",
        "SALE, KILL_MYSQL",
        "SALE, LONG_MYSQL_OUTAGE",
        "BASKETS, OLD_REDIS_FILE",
        "SALE, FILL_REDIS",
        "BASKETS, CORRUPT_REDIS",
        "DRAW, KILL_MYSQL",
        "LINE, WIPE_REDIS",
        "GRABS, WIPE_REDIS"
    })
    void nothingIsLostOversoldDoubledOrStranded(Work work, Fault fault) throws IOException {
        Trial.Result result = new Trial(Site.shared().stack, work, fault, 1).run();
        assertThat(result.toldWon()).isPositive();
        assertThat(result.breaches()).as("%s", result).isZero();
    }
}
