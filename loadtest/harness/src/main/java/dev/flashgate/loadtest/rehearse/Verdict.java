package dev.flashgate.loadtest.rehearse;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.flashgate.base.Table;
import java.util.ArrayList;
import java.util.List;

/** How one rehearsal went. */
record Verdict(String scenario, String saleId, List<Finding> findings, String report) {
    @JsonProperty
    boolean passed() {
        return findings.stream().allMatch(Finding::holds);
    }

    String describe() {
        var rows = new ArrayList<>(List.of(List.of("", "Sale " + saleId, "expected", "found")));
        findings.forEach(each -> rows.add(List.of(each.mark(), each.what(), each.expected(), each.found())));
        return "%s%n%s %s. Report: %s%n".formatted(Table.of(rows), scenario, passed() ? "PASSED" : "FAILED", report);
    }
}
