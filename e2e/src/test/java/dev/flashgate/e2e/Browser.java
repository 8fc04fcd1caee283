package dev.flashgate.e2e;

import dev.flashgate.cli.stack.Programs;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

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
        find("#" + id + ":not([hidden]):not([disabled])").click();
    }

    /** Waits until the sale page is in this state, and returns the panel's text. */
    String awaitState(String state) {
        return find("#panel[data-state=" + state + "]").getText();
    }

    @Override
    public void close() {
        driver.quit();
    }
}
