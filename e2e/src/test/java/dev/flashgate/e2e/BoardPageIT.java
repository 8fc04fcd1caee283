package dev.flashgate.e2e;

import static dev.flashgate.e2e.Site.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.stack.Layout;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

class BoardPageIT extends OnAPhone {
    private final TestSale sale =
            site.sale(30, fields -> fields.put("delivery", "courier").put("title", "<b>Kettle</b>"));

    @Test
    void aCourierSeesPushedJobsAndGrabsGivesBackAndDelivers() {
        hearOnlyEvents();
        openBoard(site.courierToken("pushed"), "live");
        String order = job();
        browser.awaitText(row("open", order), "<b>Kettle</b>");
        press("open", order, "grab");
        browser.awaitText("#news", "is yours");
        assertThat(browser.driver.switchTo().activeElement().getDomAttribute("data-order"))
                .isEqualTo(order);
        assertFitsAndIsAccessible();
        press("mine", order, "release");
        press("open", order, "grab");
        press("mine", order, "delivered");
        assertFitsAndIsAccessible();
        browser.find("#confirm").sendKeys(Keys.ENTER);
        browser.awaitText("#news", "marked as delivered");
        assertThat(notices()).isZero();
        assertThat(sale.events().stream()
                        .filter(event ->
                                event.at("/data/courierId").asString("").equals("pushed"))
                        .map(event -> event.path("type").asString()))
                .containsExactly("delivery.taken", "delivery.released", "delivery.taken", "delivery.delivered");
    }

    @Test
    void noRowMovesUnderTheThumb() {
        hearOnlyEvents();
        String older = job();
        site.courier("rival", older, "grab").expect(200);
        openBoard(site.courierToken("aiming"), "live");
        String first = job();
        String aimedAt = job();
        String last = job();
        browser.find(row("open", aimedAt));
        browser.find(row("open", last));
        double top = topOf(last);

        site.courier("rival", first, "grab").expect(200);
        site.courier("rival", older, "release").expect(200);
        browser.awaitText(row("open", first), "Taken");
        browser.find(row("open", older));
        assertThat(topOf(last)).isEqualTo(top);

        new Actions(browser.driver)
                .click(browser.find(row("open", aimedAt) + " button"))
                .perform();
        browser.awaitText(row("open", aimedAt), "Yours");
        new Actions(browser.driver).click().perform();
        assertThat(topOf(last)).isEqualTo(top);
        assertThat(browser.find(row("open", aimedAt)).getDomAttribute("data-fate"))
                .isEqualTo("yours");
        assertThat(browser.find("#mine-count").getText()).isEqualTo("1");

        browser.click("clear");
        assertThat(browser.number("document.querySelectorAll('#open li').length"))
                .isEqualTo(2);
    }

    @Test
    void aLostJobsNoticeStaysUntilItIsDismissed() {
        String token = site.courierToken("loaded");
        List<String> orders = Stream.generate(this::job).limit(4).toList();
        orders.forEach(order -> site.courier("loaded", order, "grab").expect(200));
        openBoard(token, "live");
        press("mine", orders.get(0), "delivered");
        site.refund(orders.get(0), false).expect(200);
        browser.awaitText(notice(orders.get(0)), "Do not deliver");
        browser.find("#question:not([open])");
        site.courier("loaded", orders.get(1), "release").expect(200);
        browser.awaitText(notice(orders.get(1)), "no longer yours");
        site.courier("loaded", orders.get(2), "delivered").expect(200);
        browser.awaitText("#mine-count", "1");
        assertThat(notices()).isEqualTo(2);
        assertFitsAndIsAccessible();

        browser.replaceTab();
        site.refund(orders.get(3), false).expect(200);
        openBoard(site.courierToken("colleague"), "live");
        assertThat(notices()).isZero();
        openBoard(token, "live");
        browser.awaitText(notice(orders.get(0)), "It was refunded");
        browser.awaitText(notice(orders.get(3)), "Do not deliver");

        browser.find("#board:not([data-settling])");
        browser.driver.executeScript("""
                const tap = () => document.querySelector(".notice button")
                  .dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
                tap();
                tap();""");
        assertThat(notices()).as("a double tap dismisses one").isEqualTo(2);
        openBoard(token, "live");
        assertThat(notices()).isEqualTo(2);
    }

    @Test
    void aRefundThatOvertakesTheGrabsAnswerIsNotLost() {
        hearOnlyEvents();
        browser.beforeEachPage("""
                const send = fetch;
                window.gate = Promise.withResolvers();
                window.fetch = async (path, options) => {
                  const response = await send(path, options);
                  if (path.endsWith("/grab")) await (document.body.dataset.grabbed = "", gate.promise);
                  return response;
                };""");
        openBoard(site.courierToken("slow"), "live");
        String order = job();
        press("open", order, "grab");
        browser.find("body[data-grabbed]");
        browser.awaitText(row("open", order), "Sending");
        site.refund(order, false).expect(200);
        browser.find(row("open", job())); // events come in order
        browser.driver.executeScript("gate.resolve()");
        browser.awaitText(notice(order), "It was refunded");
        assertThat(browser.find("#news").getText()).isEmpty();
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
        String rivals = job();
        String order = job();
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

        browser.setOffline(true);
        browser.awaitText("#headline", "No connection");
        site.refund(order, false).expect(200);
        browser.setOffline(false);
        browser.awaitText(notice(order), "Do not deliver");
        browser.find("#board[data-state=delayed]");
    }

    @Test
    void theDemoShopSignsACourierIn() {
        browser.driver.get(Layout.url(site.stack.layout().shopPort()));
        browser.find("#name").sendKeys("Wei");
        browser.click("courier");
        browser.find("#board[data-state=live]");
        assertThat(browser.driver.getCurrentUrl()).isEqualTo(site.keys.publicUrl() + "/couriers/");

        String order = job();
        press("open", order, "grab");
        browser.find(row("mine", order));
        site.courier("Wei", order, "grab").expect(200);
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

    /** With empty lists that are read only once, whatever appears has come by an event or an answer. */
    private void hearOnlyEvents() {
        browser.beforeEachPage("""
                const send = fetch;
                let reads = 0;
                window.fetch = async (path, options) =>
                  !path.includes("?limit") ? send(path, options) : ++reads <= 2 ? Response.json([]) : new Promise(() => {});""");
    }

    private void openBoard(String token, String state) {
        browser.driver.get("about:blank");
        browser.driver.get(site.keys.publicUrl() + "/couriers/#token=" + token);
        browser.find("#board[data-state=" + state + "]");
    }

    private String job() {
        String order = sale.win(UUID.randomUUID().toString());
        site.pay(order);
        return order;
    }

    private static String row(String list, String order) {
        return "#" + list + " [data-order='" + order + "']";
    }

    private static String notice(String order) {
        return "#notices [data-lost='" + order + "']";
    }

    private int notices() {
        return (int) browser.number("document.querySelectorAll('.notice').length");
    }

    private double topOf(String order) {
        return browser.number("document.querySelector(`" + row("open", order) + "`).getBoundingClientRect().top");
    }

    private void press(String list, String order, String action) {
        browser.find("#show-" + list).sendKeys(Keys.ENTER);
        browser.find(row(list, order) + "[data-fate=''] [data-action=" + action + "]")
                .sendKeys(Keys.ENTER);
    }
}
