package dev.flashgate.e2e;

import static dev.flashgate.e2e.Site.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.cli.stack.Layout;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class BrowserIT {
    private final Site site = Site.shared();
    private final Browser browser = new Browser();

    @AfterEach
    void closeBrowser() {
        browser.close();
    }

    @Test
    void aBuyerSignsInWinsPaysAndSeesTheOrderConfirmed() {
        browser.driver.get(site.keys.publicUrl() + "/s/demo/");
        browser.awaitState("signed_out");
        assertThat(browser.find("#price").getText()).isEqualTo("$49.00");
        browser.click("link");
        browser.find("#name").sendKeys("Mei <b>" + Keys.ENTER);

        browser.awaitState("open");
        assertThat(browser.driver.getCurrentUrl()).doesNotContain("token");
        browser.click("buy");
        assertThat(browser.awaitState("held")).contains("You got one", "Pay within");
        browser.click("link");
        browser.click("pay");
        assertThat(browser.awaitState("confirmed")).contains("Order T-");
        assertThat(new TestSale(site, "demo").liveRows()).anyMatch(row -> row.startsWith("Mei <b>="));

        eventually(() -> {
            browser.driver.get(Layout.url(site.stack.layout().shopPort()));
            assertThat(browser.find("main").getText()).contains("order.held: Mei <b>", "order.confirmed: Mei <b>");
        });
    }

    @Test
    void aRepeatBuyerIsSentToTheirOrderAndCanGiveItBack() {
        TestSale sale = site.sale(1);
        String order = sale.win("a");
        browser.open(sale, "a");
        browser.awaitState("all_held");
        browser.click("buy");
        assertThat(browser.awaitState("held")).contains(order);

        browser.driver.navigate().refresh();
        assertThat(browser.awaitState("held")).contains(order);
        browser.click("cancel");
        browser.awaitState("cancelled");
        assertThat(sale.counts()).isEqualTo("1 1 0 0");
    }

    @Test
    void thePageFollowsTheSaleOnTheServersClock() {
        String tenMinutesFast = "{ const now = Date.now; Date.now = () => now() + 600000; }";
        browser.driver.executeCdpCommand("Page.addScriptToEvaluateOnNewDocument", Map.of("source", tenMinutesFast));
        TestSale sale = site.sale(
                1,
                fields -> fields.put("price", 0)
                        .put("startsAt", Instant.now().plusSeconds(540).toString()));
        browser.open(sale, "a");
        assertThat(browser.awaitState("upcoming")).containsPattern("Opens in 00:0[5-9]:");

        sale.edit(Map.of("startsAt", Instant.now().toString())).expect(200);
        browser.awaitState("open");
        sale.post("/pause", null);
        browser.awaitState("paused");
        sale.post("/resume", null);
        sale.win("b");
        browser.click("buy");
        browser.awaitState("sold_out");
        sale.post("/end", null);
        browser.click("buy");
        browser.awaitState("ended");
    }

    @Test
    void anUndecidedClickIsFollowedUpAcrossAReload() throws Throwable {
        TestSale sale = site.sale(1);
        browser.open(sale, "a");
        sale.withClaimsBlocked(() -> {
            browser.click("buy");
            browser.awaitState("pending");
            browser.driver.navigate().refresh();
            browser.awaitState("pending");
        });
        browser.awaitState("held");
        assertThat(sale.liveRows()).hasSize(1);
    }
}
