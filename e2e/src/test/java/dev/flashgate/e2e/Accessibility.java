package dev.flashgate.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.results.Results;
import com.deque.html.axecore.results.Rule;
import com.deque.html.axecore.selenium.AxeBuilder;
import java.util.Set;

/** Checks the page that a browser shows with axe-core. */
final class Accessibility {
    private static final Set<String> SERIOUS = Set.of("serious", "critical");

    private Accessibility() {}

    // The legacy mode stays in the page. The other opens a second window for each check, for frames we do not have.
    @SuppressWarnings("deprecation")
    static void assertNothingSerious(Browser browser) {
        Results results =
                new AxeBuilder().setLegacyMode(true).disableIframeTesting().analyze(browser.driver);
        assertThat(results.isErrored()).as(results.getErrorMessage()).isFalse();
        assertThat(results.getPasses()).as("rules that passed").isNotEmpty();
        assertThat(results.getViolations().stream()
                        .filter(rule -> SERIOUS.contains(rule.getImpact()))
                        .map(Accessibility::describe))
                .as(results.getUrl())
                .isEmpty();
    }

    private static String describe(Rule rule) {
        return rule.getHelp() + ": "
                + rule.getNodes().stream().map(node -> node.getHtml()).toList();
    }
}
