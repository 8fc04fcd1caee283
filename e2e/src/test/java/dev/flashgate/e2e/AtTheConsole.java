package dev.flashgate.e2e;

import org.openqa.selenium.Keys;

/** For tests that work the console with the admin key. */
abstract class AtTheConsole extends OnAPhone {
    void signIn(String screen) {
        browser.driver.get(site.keys.adminUrl() + "/console/#/" + screen);
        type("key", site.keys.adminKey() + Keys.ENTER);
        browser.find("#sign-out");
    }

    void type(String field, String text) {
        browser.find("[name=" + field + "]").sendKeys(text);
    }
}
