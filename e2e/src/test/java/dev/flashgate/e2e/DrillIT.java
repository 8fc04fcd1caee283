package dev.flashgate.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.loadtest.drill.Fault;
import dev.flashgate.loadtest.drill.Trial;
import dev.flashgate.loadtest.drill.Work;
import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A short drill. It checks the promises and leaves the recovery times to {@code flashgate drill}. */
class DrillIT {
    @ParameterizedTest
    @CsvSource({"BASKETS, KILL_BACKEND", "BASKETS, CORRUPT_REDIS", "LINE, WIPE_REDIS", "GRABS, WIPE_REDIS"})
    void nothingIsLostOversoldDoubledOrStranded(Work work, Fault fault) throws IOException {
        assertSurvives(work, fault);
    }

    @Tag("long")
    @ParameterizedTest
    @CsvSource({
        "SALE, KILL_MYSQL",
        "SALE, LONG_MYSQL_OUTAGE",
        "BASKETS, OLD_REDIS_FILE",
        "SALE, FILL_REDIS",
        "SALE, DEMOTE_REDIS",
        "SALE, FILL_REDIS_DISK",
        "DRAW, KILL_MYSQL"
    })
    void norInTheFaultsThatTakeLonger(Work work, Fault fault) throws IOException {
        assertSurvives(work, fault);
    }

    private static void assertSurvives(Work work, Fault fault) throws IOException {
        Trial.Result result = new Trial(Site.shared().stack, work, fault, 1).run();
        assertThat(result.toldWon()).isPositive();
        assertThat(result.breaches()).as("%s", result).isZero();
    }
}
