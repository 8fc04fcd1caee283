package dev.flashgate.platform;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EvictWhenDemotedTest {
    @ParameterizedTest
    @CsvSource({"1290, MUST_EVICT", "1792, MUST_EVICT", "1836, MUST_EVICT", "1062, CONTINUE_EVICT"})
    void aReadOnlyServersConnectionIsDropped(int error, String verdict) {
        assertThat(new EvictWhenDemoted()
                        .adjudicate(new SQLException("", "HY000", error))
                        .name())
                .isEqualTo(verdict);
    }
}
