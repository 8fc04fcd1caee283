package dev.flashgate.e2e;

import static dev.flashgate.e2e.Site.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.stack.Layout;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class BoardPageIT extends OnAPhone {
    private final TestSale sale =
            site.sale(10, fields -> fields.put("delivery", "courier").put("title", "<b>Kettle</b>"));

    @Test
    void aCourierSeesPushedJobsAndGrabsGivesBackAndDelivers() {
        // With empty lists that are read only once, whatever appears has come by an event or an answer.
        browser.beforeEachPage("""
                const send = fetch;
                let reads = 0;
                window.fetch = async (path, options) =>
                  !path.includes("?limit") ? send(path, options) : ++reads <= 2 ? Response.json([]) : new Promise(() => {});""");
        openBoard(site.courierToken("pushed"), "live");
        String rivals = job("a");
        String order = job("b");
        browser.awaitText(row("open", rivals), "<b>Kettle</b>");
        site.courier("rival", rivals, "grab").expect(200);
        awaitGone(rivals);

        press("open", order, "grab");
        browser.awaitText("#news", "is yours");
        assertThat(browser.focusedId()).isEqualTo("open-title");
        browser.find(row("open", job("c")));
        assertFitsAndIsAccessible();
        press("mine", order, "release");
        press("open", order, "grab");
        press("mine", order, "delivered");
        assertFitsAndIsAccessible();
        browser.click("confirm");
        awaitGone(order);
        assertThat(sale.events().stream()
                        .filter(event ->
                                event.at("/data/courierId").asString("").equals("pushed"))
                        .map(event -> event.path("type").asString()))
                .containsExactly("delivery.taken", "delivery.released", "delivery.taken", "delivery.delivered");
    }

    @Test
    void theListsMakeUpForLostEvents() {
        browser.hurryTimers(20);
        browser.beforeEachPage("""
                const send = fetch;
                window.held = 0;
                window.fetch = async (path, options) => {
                  if (path.endsWith("/events")) return new Promise(() => {});
                  if (window.gate && path.includes("?limit")) await (held++, gate.promise);
                  return send(path, options);
                };""");
        openBoard(site.courierToken("unlucky"), "delayed");
        String rivals = job("d");
        String order = job("e");
        press("open", order, "grab");
        browser.find(row("mine", order));

        browser.driver.executeScript("window.gate = Promise.withResolvers()");
        eventually(() -> assertThat(browser.number("held")).isPositive());
        site.courier("rival", rivals, "grab").expect(200);
        // With hurried timers, the news could come and go between two looks.
        browser.driver.executeScript("""
                window.told = "";
                new MutationObserver(() => { told += news.textContent; }).observe(news, { childList: true });""");
        press("open", rivals, "grab");
        eventually(() ->
                assertThat((String) browser.driver.executeScript("return told")).contains("Another courier has order"));
        browser.driver.executeScript("gate.resolve()");

        site.refund(order, false).expect(200);
        awaitGone(order);
        browser.awaitText("#news", "no longer yours");
        browser.setOffline(true);
        browser.awaitText("#headline", "No connection");
        browser.setOffline(false);
        browser.find("#board[data-state=delayed]");
    }

    @Test
    void theDemoShopSignsACourierIn() {
        browser.driver.get(Layout.url(site.stack.layout().shopPort()));
        browser.find("#name").sendKeys("Wei");
        browser.click("courier");
        browser.find("#board[data-state=live]");
        assertThat(browser.driver.getCurrentUrl()).isEqualTo(site.keys.publicUrl() + "/couriers/");

        String order = job("f");
        press("open", order, "grab");
        browser.find(row("mine", order));
        site.courier("Wei", order, "grab").expect(200);
        site.refund(order, false).expect(200);
        browser.awaitText("#news", "was withdrawn");
    }

    @Test
    void otherTokensAreToldToSignInAsACourier() {
        openBoard(site.token("a"), "forbidden");
        browser.awaitText("#explanation", "signed in as a buyer");
        assertFitsAndIsAccessible();
        openBoard("worn-out", "signed_out");
        browser.click("language");
        browser.awaitText("#headline", "请先登录");
    }

    private void openBoard(String token, String state) {
        browser.driver.get("about:blank");
        browser.driver.get(site.keys.publicUrl() + "/couriers/#token=" + token);
        browser.find("#board[data-state=" + state + "]");
    }

    private String job(String buyer) {
        String order = sale.win(buyer);
        site.pay(order);
        return order;
    }

    private static String row(String list, String order) {
        return "#" + list + " [data-order='" + order + "']";
    }

    private void press(String list, String order, String action) {
        browser.find(row(list, order) + " [data-action=" + action + "][aria-disabled=false]")
                .sendKeys(Keys.ENTER);
    }

    private void awaitGone(String order) {
        browser.find("#board:not(:has([data-order='" + order + "']))");
    }
}
