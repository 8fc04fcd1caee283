package dev.flashgate.e2e;

import static dev.flashgate.e2e.Site.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.stack.Layout;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

class BrowserIT {
    private static final String SKEWED_CLOCK = """
            const Real = Date;
            window.Date = class extends Real {
              constructor(...given) { super(...(given.length ? given : [Date.now()])); }
              static now() { return Real.now() + skewMinutes * 60000; }
            };""";

    private static Browser browser;
    private final Site site = Site.shared();

    @BeforeAll
    static void openBrowser() {
        browser = new Browser();
    }

    @BeforeEach
    void startSignedOut() {
        SalePages.forgetSignIn(browser, site);
    }

    @AfterEach
    void thePageBrokeNoPolicyAndThrewNothing() {
        var complaints = browser.complaints();
        browser.replaceTab();
        assertThat(complaints).isEmpty();
    }

    @AfterAll
    static void closeBrowser() {
        browser.close();
    }

    @Test
    void aBuyerSignsInWinsPaysAndSeesTheOrderConfirmed() {
        browser.driver.get(site.keys.publicUrl() + "/s/demo/");
        assertAccessibleState("signed_out", "Please sign in");
        assertThat(browser.find("#price").getText()).isEqualTo("$49.00");
        browser.click("link");
        browser.find("#name").sendKeys("Mei <b>" + Keys.ENTER);

        assertThat(browser.awaitState("open")).contains("On sale now");
        assertThat(browser.driver.getCurrentUrl()).doesNotContain("token");
        browser.click("buy");
        assertAccessibleState("held", "You got one", "Pay within");
        browser.click("link");
        browser.click("pay");
        assertThat(browser.awaitState("confirmed")).containsPattern("Order\\sT-");
        assertThat(new TestSale(site, "demo").liveRows()).anyMatch(row -> row.startsWith("Mei <b>="));

        eventually(() -> {
            browser.driver.get(Layout.url(site.stack.layout().shopPort()));
            assertThat(browser.find("main").getText()).contains("order.held: Mei <b>", "order.confirmed: Mei <b>");
        });
    }

    @Test
    void aBuyerWinsAndGivesItBackByKeyboard() {
        TestSale sale = site.sale(1);
        String other = sale.win("b");
        browser.open(sale, "a");
        assertAccessibleState("all_held", "Units may come back");
        site.cancel("b", other).expect(200);
        browser.awaitState("open");
        browser.find("#buy").sendKeys(Keys.ENTER);
        assertThat(browser.awaitState("held")).contains(sale.orderOf("a"));
        assertThat(browser.focusedId()).isEqualTo("headline");

        browser.press(Keys.TAB);
        browser.press(Keys.ENTER);
        assertThat(browser.focusedId()).isEqualTo("keep");
        Accessibility.assertNothingSerious(browser);
        browser.press(Keys.ENTER);
        assertThat(browser.focusedId()).isEqualTo("cancel");
        assertThat(sale.counts()).isEqualTo("1 0 1 0");

        browser.press(Keys.ENTER);
        browser.press(Keys.TAB);
        browser.press(Keys.ENTER);
        assertThat(browser.awaitState("cancelled")).contains("You gave it back");
        assertThat(browser.focusedId()).isEqualTo("headline");
        assertThat(sale.counts()).isEqualTo("1 1 0 0");
    }

    @Test
    void thePageFollowsTheSaleToItsEnd() {
        TestSale sale = site.sale(1, fields -> fields.put("price", 0));
        sale.post("/pause", null);
        browser.open(sale, "a");
        assertThat(browser.awaitState("paused")).contains("The sale is paused");
        sale.post("/resume", null);
        browser.awaitState("open");
        sale.win("b");
        browser.click("buy");
        assertThat(browser.awaitState("sold_out")).contains("Sold out");
        sale.post("/end", null);
        browser.click("buy");
        assertThat(browser.awaitState("ended")).contains("The sale has ended");
    }

    @ParameterizedTest
    @ValueSource(ints = {10, -10})
    void countdownAndDeadlineIgnoreAWrongClockThatJumps(int minutesOff) {
        browser.beforeEachPage("window.skewMinutes = " + minutesOff + ";" + SKEWED_CLOCK);
        Instant opening = Instant.now().plusSeconds(540);
        TestSale sale = site.sale(1, fields -> fields.put("startsAt", opening.toString()));
        browser.open(sale, "a");
        assertThat(browser.awaitState("upcoming")).contains("Coming soon", "Opens in");
        assertCountsDownThroughAJump(opening);

        sale.edit(Map.of("startsAt", Instant.now().toString())).expect(200);
        browser.open(sale, "a");
        browser.click("buy");
        browser.awaitState("held");
        assertCountsDownThroughAJump(Instant.parse(site.order(sale.orderOf("a")).get("expiresAt")));
    }

    @Test
    void theClockOpensTheSaleBetweenPollsThatKeepTheEdgesPace() {
        browser.beforeEachPage("""
                window.polls = 0;
                const send = fetch;
                window.fetch = async (...request) => {
                  if (request[0].endsWith("/mine")) return send(...request);
                  polls++;
                  const sale = await (await send(...request)).json();
                  return Response.json({ ...sale, status: "upcoming", pollSeconds: 600, startsAt: sale.serverTime });
                };""");
        browser.open(site.sale(1), "a");
        browser.awaitState("open");
        long atOpening = secondsShown();
        // By then a page that ignored the pace would have asked again.
        eventually(() -> assertThat(secondsShown()).isLessThan(atOpening - 3));
        assertThat(browser.number("polls")).isEqualTo(1);
    }

    @Test
    void anUnpaidHoldRunsOut() {
        TestSale sale = site.sale(1, fields -> fields.put("holdSeconds", 1).put("graceSeconds", 0));
        browser.open(sale, "a");
        browser.click("buy");
        assertThat(browser.awaitState("expired")).contains("Your hold ran out", "Try again");

        browser.replaceTab();
        browser.open(sale, "a");
        assertThat(browser.awaitState("expired")).contains("owes you back anything you paid");
    }

    @Test
    void anUndecidedClickIsFollowedUpAcrossAReload() throws Throwable {
        TestSale sale = site.sale(1);
        browser.open(sale, "a");
        sale.withClaimsBlocked(() -> {
            browser.click("buy");
            browser.awaitState("pending");
            browser.driver.navigate().refresh();
            assertThat(browser.awaitState("pending")).contains("you may still win");
        });
        browser.awaitState("held");
        assertThat(sale.liveRows()).hasSize(1);
    }

    @Test
    void aLostReplyAndABusyEdgeStillLeadToTheOneOrder() {
        browser.beforeEachPage("""
                window.buys = [];
                const send = fetch;
                window.fetch = async (path, options) => {
                  const attempt = options.method === "POST" && buys.push(performance.now());
                  if (attempt === 1) return new Response("", { status: 503, headers: { "Retry-After": "2" } });
                  const response = await send(path, options);
                  if (attempt === 2) throw new TypeError("the reply was lost");
                  return response;
                };""");
        TestSale sale = site.sale(2);
        browser.open(sale, "a");
        browser.click("buy");
        String panel = browser.awaitState("held");
        assertThat(sale.liveRows()).hasSize(1);
        assertThat(panel).contains(sale.orderOf("a"));
        assertThat(browser.number("buys.length")).isGreaterThanOrEqualTo(3);
        assertThat(browser.number("buys[1] - buys[0]")).isGreaterThanOrEqualTo(2000);
    }

    @Test
    void aClickWhileOfflineGoesThroughOnceTheConnectionIsBack() {
        browser.open(site.sale(1), "a");
        browser.awaitState("open");
        browser.setOffline(true);
        browser.click("buy");
        assertThat(browser.awaitState("offline")).contains("No connection");
        browser.setOffline(false);
        assertThat(browser.awaitState("held")).contains("You got one");
    }

    @Test
    void aReloadLeadsBackToTheOrderEvenWithoutStorage() {
        browser.beforeEachPage("""
                for (const name of ["sessionStorage", "localStorage"]) {
                  Object.defineProperty(window, name, { get() { throw new DOMException("blocked"); } });
                }""");
        TestSale sale = site.sale(1);
        browser.open(sale, "a");
        browser.click("buy");
        browser.awaitState("held");
        assertThat(browser.driver.getCurrentUrl()).doesNotContain("token");
        browser.driver.navigate().refresh();
        assertThat(browser.awaitState("held")).contains(sale.orderOf("a"));
    }

    @Test
    void aRefusedTokenAsksForANewSignIn() {
        browser.driver.get(site.keys.publicUrl() + "/s/demo/#token=worn-out");
        assertThat(browser.awaitState("signed_out")).contains("Sign in again");
    }

    @Test
    void aChinesePhoneGetsChineseUntilTheBuyerSwitches() {
        browser.preferLanguages("zh-CN,en");
        browser.usePhoneScreen();
        browser.open(site.sale(1, fields -> fields.put("title", "<i>" + "W".repeat(60))), "a");
        assertAccessibleState("open", "正在抢购", "立即抢购");
        assertThat(browser.find("html").getDomAttribute("lang")).isEqualTo("zh-CN");
        assertThat(browser.find("h1").getText()).startsWith("<i>W");
        assertThat(browser.number("document.documentElement.scrollWidth")).isLessThanOrEqualTo(360);

        browser.click("language");
        browser.driver.navigate().refresh();
        assertThat(browser.awaitState("open")).contains("On sale now");
        assertThat(browser.driver.executeAsyncScript("""
                const names = (words) => Object.entries(words).map(([name, value]) =>
                  value.constructor === Object ? `${name}(${names(value)})` : name).sort().join();
                Promise.all([import("/assets/words-en.js"), import("/assets/words-zh.js")])
                  .then(([english, chinese]) => arguments[0](names(english.default) === names(chinese.default)));"""))
                .as("both languages have the same names")
                .isEqualTo(true);
    }

    @Test
    void theBrandedPageIsSmallSelfContainedAndUnderAStrictPolicy() {
        browser.driver.executeCdpCommand("Network.clearBrowserCache", Map.of()); // a cached file weighs nothing
        browser.open(site.sale(1), "a");
        browser.awaitState("open");
        assertThat(browser.find(".logo").getDomProperty("naturalWidth")).isNotEqualTo("0");
        assertThat(browser.find("#buy").getCssValue("background-color")).isEqualTo("rgba(255, 212, 0, 1)");
        assertThat(browser.find("#buy").getCssValue("color")).isEqualTo("rgba(0, 0, 0, 1)");

        String files = "performance.getEntries().filter((entry) => 'encodedBodySize' in entry)";
        assertThat(browser.number(files + ".reduce((sum, file) => sum + file.encodedBodySize, 0)"))
                .isBetween(10_000.0, 50_000.0);
        assertThat(browser.number(files + ".filter((file) => !file.name.startsWith(origin + '/')).length"))
                .isZero();

        assertThat(browser.complaints()).isEmpty();
        browser.driver.executeScript("document.body.setAttribute('style', 'color: red')");
        eventually(() -> assertThat(browser.complaints()).as("an inline style").isNotEmpty());
    }

    private static void assertAccessibleState(String state, String... wording) {
        assertThat(browser.awaitState(state)).contains(wording);
        Accessibility.assertNothingSerious(browser);
    }

    private static void assertCountsDownThroughAJump(Instant deadline) {
        assertShowsTimeUntil(deadline);
        browser.driver.executeScript("skewMinutes *= -1");
        long atJump = secondsShown();
        eventually(() -> assertThat(secondsShown()).isNotEqualTo(atJump));
        assertShowsTimeUntil(deadline);
    }

    private static void assertShowsTimeUntil(Instant deadline) {
        long before = Duration.between(Instant.now(), deadline).toSeconds();
        long shown = secondsShown();
        long after = Duration.between(Instant.now(), deadline).toSeconds();
        // The page lags by an answer's travel time, which a busy machine stretches.
        assertThat(shown).isBetween(after - 1, before + 10);
    }

    private static long secondsShown() {
        return LocalTime.parse(browser.find("#clock-value").getText()).toSecondOfDay();
    }
}
