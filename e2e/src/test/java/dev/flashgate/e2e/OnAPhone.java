package dev.flashgate.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInstance;

/** Gives each test a fresh tab of a phone's size, and fails it if a page threw or broke the security policy. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class OnAPhone {
    final Site site = Site.shared();
    final Browser browser = new Browser();

    @BeforeEach
    void useAPhone() {
        browser.usePhoneScreen();
    }

    @AfterEach
    void thePageBrokeNoPolicyAndThrewNothing() {
        var complaints = browser.complaints();
        browser.replaceTab();
        assertThat(complaints).isEmpty();
    }

    @AfterAll
    void closeBrowser() {
        browser.close();
    }

    void assertFitsAndIsAccessible() {
        assertThat(browser.number("document.documentElement.scrollWidth - innerWidth"))
                .isNotPositive();
        Accessibility.assertNothingSerious(browser);
    }
}
