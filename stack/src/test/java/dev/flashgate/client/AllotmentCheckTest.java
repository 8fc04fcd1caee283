package dev.flashgate.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AllotmentCheckTest {
    private static String winners(String record) {
        var check = new AllotmentCheck();
        List.of("s:2", "m:1,s:1", "s:1", "m:1", "s:1").forEach(check::addEntry);
        return check.verify(List.of(record.split("; ", -1))).toString();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            free m:1,s:3; won 1; won 2                    | {1, 2}
            free s:1; won 3; free s:2; won 1              | {1, 3}
            free s:2; passed 1; won 3; won 5              | {3, 5}
            free m:1; won 4; free m:1,s:1; won 2          | {2, 4}
            """)
    void theBestRanksThatCanBeFilledPass(String record, String ranks) {
        assertThat(winners(record)).isEqualTo(ranks);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            free s:1; won 5                     | better rank 3
            free s:1; won 3; free s:2; won 5    | better rank 1
            free s:1; won 1                     | not free
            free s:1; won 3; won 5              | not free
            free s:1; won 3; free s:1; won 3    | not its due
            free s:9; won 1; won 3; won 5; won 6 | not its due
            free s:1; won 3; passed 3           | both won and
            free s:1; lost 3                    | none of
            """)
    void anythingElseFails(String record, String cause) {
        assertThatThrownBy(() -> winners(record)).hasMessageContaining(cause);
    }
}
