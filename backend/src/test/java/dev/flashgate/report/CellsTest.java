package dev.flashgate.report;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class CellsTest {
    @Test
    void numbersAndDatesStayTextAndPlainIdsAreUntouched() {
        assertThat(List.of("9007199254740993001", "007", "1e5", "1-2", "12:30", "50%", "TRUE", "MARCH1", "1.50"))
                .allSatisfy(text -> assertThat(Cells.asText(text)).isEqualTo("\t" + text));
        assertThat(List.of(
                        "",
                        "alice",
                        "王小明",
                        "a@example.com",
                        "FG100001",
                        UUID.randomUUID().toString()))
                .allSatisfy(text -> assertThat(Cells.asText(text)).isEqualTo(text));
    }

    @Test
    void noPartOfAnyTextStartsAFormula() {
        var random = new Random(1);
        String alphabet = "=+-@;\t\r\n\" a1(";
        for (int round = 0; round < 20_000; round++) {
            String text = random.ints(random.nextInt(1, 7), 0, alphabet.length())
                    .mapToObj(i -> "" + alphabet.charAt(i))
                    .collect(joining());
            String cell = Cells.asText(text);
            assertThat(cell.split("[;\t\r\n]")).as(text).noneMatch(part -> part.matches("[ \"]*[=+@-].*"));
            assertThat(cell.replace("'", "")).isIn(text, "\t" + text);
        }
    }
}
