package dev.flashgate.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.platform.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class FlawTest {
    private static final Pattern BLANK = Pattern.compile("\\{\\w+}");

    @Test
    void aRefusalNamesItsFieldReasonAndValues() {
        assertThat(Problem.invalid("stock", Flaw.OUT_OF_RANGE, 1, "$2 {min}").json())
                .contains("\"detail\":\"stock: must be from 1 to $2 {min}\"")
                .endsWith(
                        "\"field\":\"stock\",\"reason\":\"out_of_range\",\"values\":{\"max\":\"$2 {min}\",\"min\":\"1\"}}");
    }

    @Test
    void theConsoleAndTheApiDescriptionKnowEveryFlaw() throws IOException {
        String words = Files.readString(Path.of("../web/console/reasons.js"));
        String description = Files.readString(Path.of("../web/openapi.yaml"))
                .split("    Flaw:\n", 2)[1]
                .split("]", 2)[0];
        for (Flaw flaw : Flaw.values()) {
            assertThat(description).containsPattern("\\b" + Json.name(flaw) + "\\b");
            var entry = Pattern.compile("\n  " + Json.name(flaw) + ": \\[(.*?)],\n", Pattern.DOTALL)
                    .matcher(words);
            assertThat(entry.find()).as("words for " + flaw).isTrue();
            assertThat(blanks(entry.group(1)))
                    .as("the blanks of " + flaw + ", in two languages")
                    .containsExactlyInAnyOrderElementsOf(blanks(flaw.sentence.repeat(2)));
        }
    }

    private static List<String> blanks(String text) {
        return BLANK.matcher(text).results().map(blank -> blank.group()).toList();
    }
}
