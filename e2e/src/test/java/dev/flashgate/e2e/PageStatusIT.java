package dev.flashgate.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.base.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The pages' part of the table that also tests a sale's status in Java and Lua. */
class PageStatusIT extends OnAPhone {
    @Test
    void theClockMovesAStatusAsOnTheServer() throws IOException {
        Map<String, Integer> millis = Map.of("before", 999, "start", 1000, "last", 1999, "end", 2000);
        List<String[]> cases = Files.readAllLines(Project.file("backend/src/test/resources/status-cases.csv")).stream()
                .filter(line -> !line.startsWith("#") && !line.endsWith(","))
                .map(line -> line.split(", *"))
                .toList();
        browser.open(site.sale(1), "ann");
        assertThat(cases)
                .hasSizeGreaterThan(10)
                .allSatisfy(row -> assertThat(browser.driver.executeScript("""
                const sale = { status: arguments[0], startsAt: "1970-01-01T00:00:01Z", endsAt: "1970-01-01T00:00:02Z" };
                return import("/assets/client/sale-status.js").then(({ statusAt }) => statusAt(sale, arguments[1]));""", row[8], millis.get(row[2])))
                        .as(String.join(" ", row))
                        .isEqualTo(row[5]));
    }
}
