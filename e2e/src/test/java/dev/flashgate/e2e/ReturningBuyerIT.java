package dev.flashgate.e2e;

import static dev.flashgate.e2e.SalePages.addressOf;
import static dev.flashgate.e2e.SalePages.comeBack;
import static dev.flashgate.e2e.Site.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.flashgate.client.Tokens;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.WindowType;

/** A buyer with several tabs and devices, and a sign-in that runs out. */
class ReturningBuyerIT extends OnAPhone {
    @BeforeEach
    void startSignedOut() {
        SalePages.forgetSignIn(browser, site);
    }

    @Test
    void everyTabShowsTheNewestOrderUntilTheBuyerSignsOut() {
        TestSale sale = site.sale(1);
        String first = sale.win("ann");
        browser.open(sale, "ann");
        assertThat(browser.awaitState("held")).contains(first, "Signed in as ann");

        site.cancel("ann", first).expect(200);
        eventually(() -> assertThat(sale.status()).isEqualTo("open"));
        String second = sale.winAtLast("ann");
        site.pay(second).expect(200);
        comeBack(browser);
        String number = site.order(second).get("orderNumber");
        assertThat(browser.awaitState("confirmed")).contains(number);

        String firstTab = browser.driver.getWindowHandle();
        browser.driver.switchTo().newWindow(WindowType.TAB);
        browser.driver.get(addressOf(sale) + "#token=" + site.courierToken("carl"));
        assertThat(browser.awaitState("confirmed")).contains(number, "Signed in as ann");
        browser.driver.get(addressOf(site.sale(1)));
        browser.awaitState("open");
        browser.click("sign-out");
        browser.awaitState("signed_out");
        browser.driver.close();

        browser.driver.switchTo().window(firstTab);
        assertThat(browser.awaitState("sold_out")).doesNotContain(number, "Signed in", "run out");
    }

    @Test
    void lookingForAnOrderBuysNothingAndItsNoteGoesWithThePause() {
        TestSale sale = site.sale(
                1, fields -> fields.put("title", "很长的商品名称".repeat(28)).put("imageUrl", "/assets/demo-shoe.svg"));
        sale.post("/pause", null);
        browser.hurryTimers(10);
        browser.beforeEachPage("""
                window.posts = 0;
                const send = fetch;
                window.fetch = (path, options) => (posts += options.method === "POST", send(path, options));""");
        browser.open(sale, "ann");
        browser.awaitState("paused");
        browser.click("buy");
        browser.awaitText("#note", "you have no order");
        assertThat(browser.number("posts")).isZero();

        sale.post("/resume", null);
        assertThat(browser.awaitState("open")).doesNotContain("no order");
        assertThat(browser.number("document.querySelector('#buy').getBoundingClientRect().bottom + scrollY"))
                .isLessThanOrEqualTo(740);
        assertThat(browser.find("#whole-title").isDisplayed()).isTrue();
    }

    @Test
    void aTokenThatWouldMissTheOpeningIsRenewedOnce() throws IOException {
        var visits = new AtomicInteger();
        HttpServer login = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        Instant opening = Instant.now().plusSeconds(119);
        TestSale sale = site.sale(
                1,
                fields -> fields.put("startsAt", opening.toString())
                        .put(
                                "loginUrl",
                                "http://127.0.0.1:" + login.getAddress().getPort() + "/login"));
        login.createContext("/login", exchange -> {
            try (exchange) {
                String token = tokenOf("visit-" + visits.incrementAndGet(), Duration.ofSeconds(70));
                exchange.getResponseHeaders().set("Location", addressOf(sale) + "#token=" + token);
                exchange.sendResponseHeaders(303, -1);
            }
        });
        login.start();
        try {
            browser.driver.executeCdpCommand("Emulation.setTimezoneOverride", Map.of("timezoneId", "Asia/Shanghai"));
            browser.driver.get(addressOf(sale) + "#token=" + tokenOf("ann", Duration.ofSeconds(70)));
            browser.find("#account:not([hidden]) [title=visit-1]");
            browser.awaitText("#sign-in-warning", "we take you to renew it in time");
            browser.awaitText("#clock-date", ":%02d".formatted(opening.getEpochSecond() / 60 % 60));
            browser.awaitText("#clock-date", "GMT+8");
            // By the countdown's next second, a page that loops would have left again.
            String shown = browser.find("#clock-value").getText();
            eventually(() -> assertThat(browser.find("#clock-value").getText()).isNotEqualTo(shown));
            assertThat(visits).hasValue(1);
            assertFitsAndIsAccessible();
        } finally {
            login.stop(0);
        }

        // The seconds from the opening at which tokens of this life are renewed, from ten minutes before it to ten
        // after.
        Map.of(7200, List.of(), 600, List.of(-120L, 475L), 300, List.of(-120L, 175L, 470L), 10, List.of(-120L, -20L))
                .forEach((life, expected) -> assertThat((List<?>) browser.driver.executeScript("""
                        return import("/assets/client/renewal.js").then(({ isRenewalDue }) => {
                          const times = { opening: 0, expiry: arguments[0] - 600, lastTry: -Infinity };
                          const tries = [];
                          for (let now = -600; now < 600; now++) {
                            if (isRenewalDue({ ...times, now }, 1)) {
                              tries.push(now);
                              Object.assign(times, { expiry: now + arguments[0], lastTry: now });
                            }
                          }
                          return tries;
                        });""", life))
                        .as("tokens of %d s", life)
                        .isEqualTo(expected));
    }

    @Test
    void aSignInEndsWithItsToken() {
        TestSale sale = site.sale(1);
        browser.open(sale, "ann");
        browser.awaitState("open");

        browser.driver.executeScript(
                "const now = performance.now.bind(performance); performance.now = () => now() + 3.7e6");

        assertThat(browser.awaitState("signed_out")).contains("Your sign-in has run out");
        assertThat(browser.driver.executeScript("return localStorage['flashgate:buyer:token']"))
                .isNull();
    }

    private String tokenOf(String buyer, Duration life) {
        return new Tokens(site.keys.tokenSecret()).sign(buyer, life);
    }
}
