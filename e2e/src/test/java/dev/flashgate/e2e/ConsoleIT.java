package dev.flashgate.e2e;

import static dev.flashgate.e2e.Site.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.openqa.selenium.Keys;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ConsoleIT {
    private static final String HOSTILE = "<img src=x id=planted>";

    private final Site site = Site.shared();
    private final Browser browser = new Browser();

    @BeforeAll
    void recordFaults() {
        browser.driver.executeCdpCommand("Page.addScriptToEvaluateOnNewDocument", Map.of("source", """
                const record = (fault) => { sessionStorage.faults = (sessionStorage.faults ?? "") + fault + "; "; };
                addEventListener("securitypolicyviolation", (event) => record(event.violatedDirective));
                addEventListener("error", (event) => record(event.message));
                addEventListener("unhandledrejection", (event) => record(event.reason));"""));
    }

    @AfterEach
    void noScriptFailedOrBrokeThePolicy() {
        assertThat(
                        script(
                                "const { faults } = sessionStorage; sessionStorage.clear(); localStorage.clear(); return faults"))
                .isNull();
    }

    @AfterAll
    void closeBrowser() {
        browser.close();
    }

    @Test
    void createsASaleInTheBrowsersTimeZoneAfterAMistake() {
        browser.driver.executeCdpCommand("Emulation.setTimezoneOverride", Map.of("timezoneId", "Asia/Tokyo"));
        signIn(site.keys.adminKey(), "new");
        Map.of("title", "Kettle", "id", "Not a slug", "price", "1.005", "stock", "7")
                .forEach(this::type);
        script("""
                document.querySelector("[name=startsAt]").value = "2036-11-11T20:00";
                document.querySelector("[name=endsAt]").value = "2036-11-11T22:00";""");
        submit();
        awaitText("#field-price-error", "at most 2 decimals");
        type("price", "4.35");
        submit();
        awaitText("#field-id-error", "Must be a slug");
        Accessibility.assertNothingSerious(browser);
        type("id", "console-kettle" + Keys.ENTER);

        awaitText("#status", "Upcoming");
        Reply sale = new TestSale(site, "console-kettle").get("");
        assertThat(sale.get("price")).isEqualTo("435");
        assertThat(sale.get("startsAt")).isEqualTo("2036-11-11T11:00:00Z");
    }

    @Test
    void watchesASaleAcrossAReloadAndSaysWhenItIsStale() {
        TestSale sale = site.sale(2);
        signIn(site.keys.adminKey(), "sales/" + sale.id());
        awaitText("[data-name=free] dd", "2");
        site.pay(sale.win("a"));
        sale.win("b");
        awaitText("[data-name=confirmed] dd", "1");
        awaitText("[data-name=held] dd", "1");
        eventually(() -> assertThat(requestsShown()).isGreaterThanOrEqualTo(2));

        browser.driver.navigate().refresh();
        assertThat(requestsShown()).isGreaterThanOrEqualTo(2);
        assertThat(browser.driver.getCurrentUrl()).doesNotContain(site.keys.adminKey());

        script("window.realFetch = fetch; window.fetch = () => Promise.reject(new TypeError())");
        awaitText("#warning", "stale");
        script("window.fetch = realFetch");
        browser.find("#warning:empty");
    }

    @Test
    void saysWhenRedisIsAway() throws Throwable {
        TestSale sale = site.sale(1);
        signIn(site.keys.adminKey(), "sales/" + sale.id());
        site.without("redis-1", () -> awaitText("#warning", "Redis does not answer"));
        browser.find("#warning:empty");
    }

    @Test
    void editsExtendsAndCopiesASale() {
        TestSale sale = site.sale(3);
        signIn(site.keys.adminKey(), "edit/" + sale.id());
        type("title", "Renamed" + Keys.ENTER);
        browser.click("extend");
        submit();
        awaitText("#toast", "Holds extended");
        assertThat(sale.get("").get("holdsUntil")).isNotEmpty();

        browser.click("copy");
        type("id", "console-copy" + Keys.ENTER);
        awaitText("#status", "Upcoming");
        Reply copy = new TestSale(site, "console-copy").get("");
        assertThat(List.of(copy.get("title"), copy.get("price"), copy.get("stock")))
                .containsExactly("Renamed", "1999", "3");
    }

    @Test
    void settlesARefundThatIsOwed() {
        String order = site.sale(1).win("settled");
        // This id sorts first, so it is on the first page whatever other tests have left owing.
        site.pay(order, "!wrong/amount", 1);
        signIn(site.keys.adminKey(), "refunds");
        browser.find("[data-settle='!wrong/amount']").click();
        submit();
        awaitText("tbody", "Paid back");
        assertThat(site.order(order).text()).contains("settledAt");
    }

    @Test
    void pausesResumesAndEndsASale() {
        TestSale sale = site.sale(1);
        signIn(site.keys.adminKey(), "sales/" + sale.id());
        browser.click("pause");
        awaitText("#status", "Paused");
        assertThat(sale.get("").get("status")).isEqualTo("paused");
        browser.click("resume");
        awaitText("#status", "Open");

        browser.click("end");
        Accessibility.assertNothingSerious(browser);
        assertThat(sale.get("").get("status")).isEqualTo("open");
        submit();
        awaitText("#status", "Ended");
    }

    @Test
    void aRestockWhoseAnswerWasLostCountsOnce() {
        TestSale sale = site.sale(1);
        signIn(site.keys.adminKey(), "sales/" + sale.id());
        script("""
                const real = fetch;
                window.fetch = async (address, options) => {
                  const response = await real(address, options);
                  if (options.method === "GET") return response;
                  window.fetch = real;
                  throw new TypeError();
                };""");
        browser.click("restock");
        type("delta", "5" + Keys.ENTER);
        awaitText("dialog [role=alert]", "try again");
        submit();
        awaitText("#toast", "Stock changed");
        assertThat(sale.get("").get("stock")).isEqualTo("6");
    }

    @Test
    void anExportThatBreaksOffSavesNothing() {
        signIn(site.keys.adminKey(), "sales/" + site.sale(1).id() + "/report");
        script("""
                const real = fetch;
                const broken = () => new Response(new ReadableStream({ pull: (body) => body.error(new TypeError()) }));
                window.fetch = (address, options) => {
                  if (!address.includes(".csv")) return real(address, options);
                  window.fetch = real;
                  return broken();
                };
                window.saved = [];
                HTMLAnchorElement.prototype.click = function () { saved.push(this.download); };""");
        browser.click("export");
        awaitText(".actions [role=alert]", "nothing was saved");
        assertThat(script("return saved.length")).isEqualTo(0L);
        browser.click("export");
        awaitText("#toast", "complete");
        assertThat(script("return saved.length")).isEqualTo(1L);
    }

    @Test
    void findsAnOrderAndRefundsItWithHostileTextStayingText() {
        TestSale sale = site.sale(1, fields -> fields.put("title", HOSTILE));
        String order = sale.win(HOSTILE);
        site.pay(order);
        signIn(site.keys.adminKey(), "orders");
        type("q", HOSTILE + Keys.ENTER);
        awaitText("td[data-label=Buyer]", HOSTILE);
        browser.find("a.id").click();
        awaitText(".timeline", "Confirmed");
        awaitText("table", "pay-" + order);
        browser.click("refund");
        submit();
        awaitText(".timeline", "Refunded");

        for (String screen : List.of("orders/" + order, "sales", "sales/" + sale.id() + "/log")) {
            open(screen);
            awaitText("main", HOSTILE);
            assertThat(has("#planted")).as(screen).isFalse();
        }
    }

    @Test
    void pagesThroughTheLog() {
        TestSale sale = site.sale(1);
        IntStream.range(0, 25)
                .forEach(i -> sale.edit(Map.of("title", "Title " + i)).expect(200));
        signIn(site.keys.adminKey(), "sales/" + sale.id() + "/log");
        browser.click("next");
        awaitText("tbody tr", "Sale created");
        browser.click("previous");
        awaitText("tbody tr", "Title 24");
    }

    @Test
    void theReadOnlyKeyIsOfferedNoChange() {
        TestSale sale = site.sale(1);
        String order = paidTwice(sale, "reader");
        signIn(site.keys.readKey(), "sales");
        awaitText("#read-only", "Read-only");
        for (String screen : List.of("sales", "sales/" + sale.id(), "orders/" + order, "refunds", "new")) {
            open(screen);
            assertThat(has("main button:not(#next, #more), main .button"))
                    .as(screen)
                    .isFalse();
        }
    }

    @Test
    void makesAKeyWhoseHolderIsOfferedOnlyItsRoleAndRevokesIt() {
        String order = paidTwice(site.sale(1), "keyed");
        signIn(site.keys.adminKey(), "keys");
        browser.click("new-key");
        type("name", "Console Shop" + Keys.ENTER);
        awaitText("#field-name-error", "small letters");
        type("name", "console-shop" + Keys.ENTER);
        awaitText("#secret", "fgk_");
        String key = browser.find("#secret").getText();
        browser.find("body:not(:has(dialog))");
        Accessibility.assertNothingSerious(browser);
        open("log");
        awaitText("tbody tr", "Key created");
        awaitText("tbody tr", "admin-key");
        open("keys");
        assertThat(has("#secret")).isFalse();

        browser.click("sign-out");
        signIn(key, "");
        awaitText("h1", "Orders");
        awaitText("#holder", "console-shop");
        assertThat(script("return [...document.querySelectorAll('#bar nav a')].map((link) => link.id)"))
                .isEqualTo(List.of("to-orders", "to-refunds"));
        open("orders/" + order);
        assertThat(has("#refund")).isTrue();
        assertThat(has("main a[href^='#/sales']")).isFalse();
        open("keys");
        awaitText("main", "role does not allow");

        browser.click("sign-out");
        signIn(site.keys.adminKey(), "keys");
        browser.find("[data-revoke=console-shop]").click();
        submit();
        awaitText("#toast", "Key revoked");
        eventually(() -> Site.send("GET", site.keys.adminUrl() + "/admin/session", key, "")
                .expect(401));
    }

    @Test
    void aWrongKeyIsRefusedInEitherLanguage() {
        load("sales");
        type("key", "wrong" + Keys.ENTER);
        awaitText("#field-key-error", "not accepted");
        Accessibility.assertNothingSerious(browser);
        browser.click("language");
        awaitText("h1", "运营控制台");
        submit();
        awaitText("#field-key-error", "密钥无效");
    }

    @Test
    void everyScreenIsAccessible() throws Exception {
        try (var shop = new Receiver(site)) {
            shop.answer = _ -> 500;
            TestSale sale = site.sale(2, fields -> fields.put("webhookUrl", shop.url()));
            String order = paidTwice(sale, "accessible");
            eventually(() -> assertThat(sale.get("/webhooks/failed").json()).isNotEmpty());
            String page = "sales/" + sale.id();
            signIn(site.keys.adminKey(), page + "/checks");
            browser.click("preflight");
            browser.click("audit");
            awaitText("#preflight-result", "Stock is prepared");
            awaitText("#audit-result", "Never oversold");
            Accessibility.assertNothingSerious(browser);

            for (String screen : List.of(
                    "sales",
                    "edit/" + sale.id(),
                    page,
                    page + "/webhooks",
                    page + "/report",
                    page + "/traffic",
                    page + "/details",
                    page + "/log",
                    "orders?q=accessible",
                    "orders/" + order,
                    "refunds",
                    "traffic",
                    "log")) {
                open(screen);
                assertThat(has("main .notice[role=alert]:not(:empty)"))
                        .as(screen)
                        .isFalse();
                Accessibility.assertNothingSerious(browser);
            }
            shop.answer = _ -> 204;
            open(page + "/webhooks");
            browser.click("replay-all");
            awaitText("#failed", "No event has failed");
        }
    }

    /** Returns an order that is confirmed, and also owed a refund. */
    private String paidTwice(TestSale sale, String buyer) {
        String order = sale.win(buyer);
        site.pay(order);
        site.pay(order, "second-" + order, TestSale.PRICE);
        return order;
    }

    private void load(String screen) {
        browser.driver.get("about:blank");
        browser.driver.get(site.keys.adminUrl() + "/console/#/" + screen);
    }

    private void signIn(String key, String screen) {
        load(screen);
        type("key", key + Keys.ENTER);
        browser.find("#sign-out");
    }

    /** Goes to a screen, and waits until all of it has loaded. */
    private void open(String screen) {
        script("history.pushState(null, '', arguments[0]); dispatchEvent(new Event('hashchange'))", "#/" + screen);
        browser.find("main:not([aria-busy]):not(:has(.loading))");
    }

    private void type(String field, String text) {
        var input = browser.find("[name=" + field + "]");
        input.clear();
        input.sendKeys(text);
    }

    private void submit() {
        browser.find("[type=submit]:not([aria-disabled])").click();
    }

    private int requestsShown() {
        return Integer.parseInt(browser.find("#request-total").getText().split(" ", 2)[0]);
    }

    private void awaitText(String selector, String expected) {
        browser.awaitText(selector, expected);
    }

    private boolean has(String selector) {
        return (Boolean) script("return document.querySelector(arguments[0]) !== null", selector);
    }

    private Object script(String source, Object... arguments) {
        return browser.driver.executeScript(source, arguments);
    }
}
