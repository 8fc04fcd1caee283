package dev.flashgate.sheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimesTest {
    private static final long SEED = 20_301_121;
    private static final ZoneId BERLIN = ZoneId.of("Europe/Berlin");
    private static final List<String> ZONES = List.of(
            "Europe/Berlin", "America/New_York", "Asia/Shanghai", "Asia/Kathmandu", "Australia/Lord_Howe", "UTC");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "yyyy-MM-dd HH:mm", "yyyy/M/d H:mm", "dd.MM.yyyy HH:mm:ss", "yyyy年M月d日 HH:mm",
                        "yyyy-MM-dd'T'HH:mm:ss.SSSXXX",
                "yyyy-MM-dd HH:mm xx", "d MMM yyyy HH:mm O", "MMMM d, yyyy h:mm a", "dd/MM/yyyy HH:mm",
                        "M/d/yyyy h:mm:ss a"
            })
    void aTimeIsReadAsItWasMeantOrRefusedAsAmbiguous(String pattern) {
        var format = DateTimeFormatter.ofPattern(pattern, Locale.US);
        var random = new Random(SEED);
        for (int i = 0; i < 3000; i++) {
            var zone = ZoneId.of(ZONES.get(random.nextInt(ZONES.size())));
            ZonedDateTime time = Instant.ofEpochSecond(60 * random.nextLong(29_000_000, 35_000_000))
                    .atZone(zone);
            String typed = format.format(time);
            boolean swappable = pattern.contains("/yyyy")
                    && time.getDayOfMonth() <= 12
                    && time.getDayOfMonth() != time.getMonthValue();
            boolean repeated = !pattern.matches(".*[XxO]")
                    && !time.withEarlierOffsetAtOverlap().equals(time.withLaterOffsetAtOverlap());
            if (swappable || repeated) {
                assertThatThrownBy(() -> Times.read(typed, zone))
                        .hasMessageContainingAll(
                                typed, swappable ? time.toLocalDate().toString() : "twice");
            } else {
                assertThat(Times.read(typed, zone)).as(typed).isEqualTo(time.toInstant());
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        2027-03-28 02:30    | does not exist in Europe/Berlin
        2027-10-31 02:30    | add +02:00 or +01:00
        02/03/2027 10:00    | 2027-03-02 or 2027-02-03
        2027-02-30 10:00    | is not a date with a time
        2027-02-01          | is not a date with a time
        1.2.27 10:00        | is not a date with a time
        2027-02-01 13:00 PM | is not a date with a time
        46419.41667         | is not a date with a time
        """)
    void refuses(String typed, String cause) {
        assertThatThrownBy(() -> Times.read(typed, BERLIN)).hasMessageContainingAll(typed, cause);
    }

    @Test
    void onlyATimeWithoutAnOffsetNeedsAZone() {
        assertThat(Times.read("2027-10-31 02:30+01:00", null)).isEqualTo("2027-10-31T01:30:00Z");
        assertThatThrownBy(() -> Times.read("2027-10-31 02:30", null)).hasMessageContaining("?zone=");
    }
}
