package dev.flashgate;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PackageDependenciesTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> location.contains("/backend/"))
            .importPackages("dev.flashgate");

    /** Besides these, every feature may use platform and web. */
    private static final Map<String, String> MAY_USE = Map.ofEntries(
            Map.entry("platform", ""),
            Map.entry("web", ""),
            Map.entry("id", ""),
            Map.entry("csv", ""),
            Map.entry("identity", ""),
            Map.entry("storefront", "sale ledger"),
            Map.entry("sheet", "csv sale ledger"),
            Map.entry("ledger", ""),
            Map.entry("audit", "mirror ledger"),
            Map.entry("sale", "ledger"),
            Map.entry("access", "sale"),
            Map.entry("media", "csv sale"),
            Map.entry("extension", "order outage sale ledger"),
            Map.entry("outage", "sale"),
            Map.entry("mirror", "sale ledger"),
            Map.entry("webhook", "sale ledger"),
            Map.entry("stock", "mirror sale ledger id"),
            Map.entry("page", "mirror sale ledger"),
            Map.entry("claim", "line eligibility mirror sale ledger id"),
            Map.entry("eligibility", "csv sale ledger"),
            Map.entry("line", "outage eligibility mirror sale ledger"),
            Map.entry("draw", "line claim order stock eligibility sale ledger"),
            Map.entry("delivery", "order sale ledger"),
            Map.entry("order", "eligibility outage stock sale ledger id"),
            Map.entry("traffic", "sale ledger"),
            Map.entry("report", "draw line eligibility outage traffic order sale ledger"),
            Map.entry("monitor", "outage traffic claim webhook media page mirror sale ledger"),
            Map.entry("payment", "outage claim stock order sale ledger"));

    @Test
    void eachFeatureUsesOnlyWhatIsListed() {
        MAY_USE.forEach((feature, others) -> {
            var allowed = List.of((feature + " platform web " + others).split(" "));
            String[] forbidden = MAY_USE.keySet().stream()
                    .filter(name -> !allowed.contains(name))
                    .map(name -> "dev.flashgate." + name)
                    .toArray(String[]::new);
            classes()
                    .that()
                    .resideInAPackage("dev.flashgate." + feature)
                    .should()
                    .onlyDependOnClassesThat()
                    .resideOutsideOfPackages(forbidden)
                    .check(CODE);
        });
    }

    @Test
    void everyFeatureIsListed() {
        assertThat(CODE.getPackage("dev.flashgate").getSubpackages())
                .map(found -> found.getRelativeName())
                .hasSameElementsAs(MAY_USE.keySet());
    }

    @Test
    void thereAreNoCycles() {
        slices().matching("dev.flashgate.(*)..").should().beFreeOfCycles().check(CODE);
    }
}
