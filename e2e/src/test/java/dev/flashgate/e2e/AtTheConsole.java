package dev.flashgate.e2e;

import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.openqa.selenium.Keys;

/** For tests that work the console with the admin key. */
abstract class AtTheConsole extends OnAPhone {
    /** Unlike the key, the language and the time zone outlast a tab. */
    @AfterEach
    void forgetChoices() {
        script("localStorage.clear()");
    }

    void signIn(String screen) {
        browser.driver.get(site.keys.adminUrl() + "/console/#/" + screen);
        type("key", site.keys.adminKey() + Keys.ENTER);
        browser.find("#sign-out");
    }

    /** Goes to a screen, and waits until all of it has loaded. */
    void open(String screen) {
        script("history.pushState(null, '', arguments[0]); dispatchEvent(new Event('hashchange'))", "#/" + screen);
        browser.find("main:not([aria-busy]):not(:has(.loading))");
    }

    void type(String field, String text) {
        browser.find("[name=" + field + "]").sendKeys(text);
    }

    void retype(String field, String text) {
        type(field, Keys.chord(Keys.CONTROL, "a") + text);
    }

    /** For times, whose keys depend on the browser's locale. */
    void set(String field, String value) {
        script("arguments[0].value = arguments[1]", browser.find("[name=" + field + "]"), value);
    }

    String valueOf(String field) {
        return browser.find("[name=" + field + "]").getDomProperty("value");
    }

    void save() {
        browser.find("main [type=submit]:not([aria-disabled])").click();
    }

    void confirm() {
        browser.find("dialog[open] [type=submit]:not([aria-disabled])").click();
    }

    void awaitNoDialog() {
        browser.find("body:not(:has(dialog))");
    }

    void liveIn(String zone) {
        browser.driver.executeCdpCommand("Emulation.setTimezoneOverride", Map.of("timezoneId", zone));
    }

    Object script(String source, Object... arguments) {
        return browser.driver.executeScript(source, arguments);
    }
}
