package dev.flashgate.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.stack.Programs;
import java.util.List;
import java.util.Map;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** A headless Chromium from the PATH. */
final class Browser implements AutoCloseable {
    final ChromeDriver driver;

    Browser() {
        var options = new ChromeOptions()
                .setBinary(Programs.require("chromium", "chromium").toFile())
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--lang=en-US",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
        if (Programs.isRoot()) {
            options.addArguments("--no-sandbox");
        }
        var service = new ChromeDriverService.Builder()
                .usingDriverExecutable(
                        Programs.require("chromium", "chromedriver").toFile())
                .build();
        driver = new ChromeDriver(service, options);
        driver.manage().timeouts().implicitlyWait(Site.PATIENCE);
    }

    void open(TestSale sale, String buyer) {
        driver.get("about:blank");
        driver.get(sale.site().keys.publicUrl() + "/s/" + sale.id() + "/#token="
                + sale.site().token(buyer));
    }

    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    void click(String id) {
        find("#" + id + ":not([hidden]):not([disabled]):not([aria-disabled=true])")
                .click();
    }

    /** Waits until the sale page is in this state, and returns the panel's text. */
    String awaitState(String state) {
        return find("#panel[data-state=" + state + "]").getText();
    }

    /** Reads in one step, because an element that was found may be replaced before its text is asked for. */
    void awaitText(String selector, String expected) {
        Site.eventually(() -> assertThat((String)
                        driver.executeScript("return document.querySelector(arguments[0])?.innerText", selector))
                .contains(expected));
    }

    /** Makes the pages' waits this many times shorter. */
    void hurryTimers(int times) {
        beforeEachPage("const wait = setTimeout; window.setTimeout = (run, millis, ...rest) => wait(run, millis / "
                + times + ", ...rest);");
    }

    /** Swaps the tab for one with no storage, scripts or emulation, which is quicker than a new browser. */
    void replaceTab() {
        String old = driver.getWindowHandle();
        String fresh = driver.switchTo().newWindow(WindowType.TAB).getWindowHandle();
        driver.switchTo().window(old).close();
        driver.switchTo().window(fresh);
    }

    /** Runs the script in each page that this tab opens, ahead of the page's own. */
    void beforeEachPage(String script) {
        driver.executeCdpCommand("Page.addScriptToEvaluateOnNewDocument", Map.of("source", "{" + script + "}"));
    }

    void preferLanguages(String tags) {
        driver.executeCdpCommand(
                "Emulation.setUserAgentOverride",
                Map.of("userAgent", driver.executeScript("return navigator.userAgent"), "acceptLanguage", tags));
    }

    void usePhoneScreen() {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", 360, "height", 740, "deviceScaleFactor", 1, "mobile", false));
    }

    void setOffline(boolean offline) {
        driver.executeCdpCommand("Network.enable", Map.of());
        driver.executeCdpCommand(
                "Network.emulateNetworkConditions",
                Map.of("offline", offline, "latency", 0, "downloadThroughput", -1, "uploadThroughput", -1));
    }

    void press(CharSequence key) {
        driver.switchTo().activeElement().sendKeys(key);
    }

    String focusedId() {
        return driver.switchTo().activeElement().getDomAttribute("id");
    }

    double number(String expression) {
        return ((Number) driver.executeScript("return " + expression)).doubleValue();
    }

    /** Breaches of the security policy and uncaught errors, since the last call. */
    List<String> complaints() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .filter(message -> message.contains("Content Security Policy") || message.contains("Uncaught"))
                .toList();
    }

    @Override
    public void close() {
        driver.quit();
    }
}
