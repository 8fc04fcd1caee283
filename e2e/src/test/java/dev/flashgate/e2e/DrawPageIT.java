package dev.flashgate.e2e;

import static dev.flashgate.e2e.Site.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class DrawPageIT extends OnAPhone {
    @BeforeEach
    void recordCalls() {
        browser.hurryTimers(10);
        browser.beforeEachPage("""
                window.calls = [];
                const send = fetch;
                window.fetch = (path, options) => calls.push(path) && send(path, options);""");
    }

    @Test
    void aBuyerEntersWaitsAndWins() {
        TestSale draw = site.sale(1, fields -> fields.put("mode", "draw").put("beacon", "Tomorrow's lottery"));
        browser.open(draw, "a");
        browser.awaitState("draw_open");
        assertFitsAndIsAccessible();
        browser.find("#buy").sendKeys(Keys.ENTER);
        browser.awaitState("entered");
        String ticket = draw.standing("a").get("ticket");
        browser.awaitText("#ticket", ticket);
        browser.awaitText("#seed-hash", draw.get("/draw").get("seedHash"));
        assertThat(browser.focusedId()).isEqualTo("headline");
        browser.find("summary").click();
        browser.awaitText("#verify-command", "verify-draw " + browser.driver.getCurrentUrl() + " --ticket " + ticket);
        assertFitsAndIsAccessible();

        int askedBeforeTheClose = callsTo("/entries/mine");
        draw.closeEntries();
        browser.awaitText("#note", "outside random value");
        assertThat(browser.awaitState("drawing")).contains("Waiting for the result");
        assertThat(callsTo("/entries/mine")).isEqualTo(askedBeforeTheClose);
        draw.post("/draw/beacon", Map.of("value", "4 8 15")).expect(200);
        assertThat(browser.awaitState("held")).contains(draw.standing("a").get("orderId"), ticket);
        assertThat(callsTo("/orders")).isZero();

        browser.click("check");
        browser.awaitText("#verdict", "Your rank is 1 of 1.\nThe shop gave “4 8 15” for “Tomorrow's lottery”");
        assertThat(browser.find("[data-file=ranking]:not([hidden])").getDomAttribute("href"))
                .isEqualTo("/api/sales/" + draw.id() + "/draw/ranking.txt");
        assertFitsAndIsAccessible();
    }

    @Test
    void theLineMovesWithoutAskingTheBackendUntilAUnitComesBack() {
        TestSale draw = site.sale(1, fields -> fields.put("mode", "draw"));
        site.sendToBackend("entries", draw, List.of("a", "b", "c", "d"));
        draw.closeEntries();
        eventually(() -> assertThat(draw.counts()).isEqualTo("1 0 1 0"));
        List<String> ranked = Stream.of("a", "b", "c", "d")
                .sorted(Comparator.comparing(buyer -> draw.standing(buyer).get("rank")))
                .toList();
        browser.open(draw, ranked.get(2));
        assertThat(browser.awaitState("in_line")).contains("Number 2 in line");
        assertFitsAndIsAccessible();

        assertCheckSays("ranking.txt", "text.replace(/(.+\\n)(.+\\n)/, '$2$1')", "ranking does not follow");
        assertCheckSays("ranking.txt", "text.slice(33)", "one line for each entry");
        assertCheckSays("tickets.txt", "'0'.repeat(32) + text.slice(32)", "published hash");
        assertCheckSays("draw", "text.replace('\"seed\":\"', '$&0')", "hash that you were shown");
        assertCheckSays("tickets.txt", "Promise.reject(new TypeError())", "nothing was checked");
        assertCheckSays("draw", "text", "Your rank is 3 of 4");
        browser.driver.executeScript("delete Crypto.prototype.subtle");
        assertCheckSays("draw", "text", "https");

        int asked = callsTo("/entries/mine");
        giveBack(draw, ranked.get(0));
        browser.awaitText("#place", "Number 1 in line");
        assertThat(callsTo("/entries/mine")).isEqualTo(asked);
        giveBack(draw, ranked.get(1));
        assertThat(browser.awaitState("held")).contains("You got one");
        assertThat(List.of(callsTo("/entries/mine"), callsTo("/orders"))).containsExactly(asked + 1, 0);

        draw.post("/end", null).expect(200);
        browser.open(draw, ranked.get(3));
        assertThat(browser.awaitState("not_drawn")).contains("You were not drawn");
    }

    @Test
    void anEntrantWhoIsNotOnTheListIsToldWhy() {
        TestSale draw = site.sale(1, fields -> fields.put("mode", "draw"));
        draw.enter("a");
        site.admin("PUT", "/admin/sales/" + draw.id() + "/eligibility", "member-1")
                .expect(200);
        browser.open(draw, "a");
        browser.awaitState("entered");
        draw.closeEntries();
        assertThat(browser.awaitState("passed_over")).contains("not on its list");
        assertFitsAndIsAccessible();
    }

    @Test
    void aRefusedBuyerEntersOnceListedAndHearsInChineseThatTheDrawIsCalledOff() {
        TestSale draw = site.sale(1, fields -> fields.put("mode", "draw").put("beacon", "Tomorrow's lottery"));
        String list = "/admin/sales/" + draw.id() + "/eligibility";
        site.admin("PUT", list, "member-1").expect(200);
        eventually(() -> assertThat(draw.enter("a").status()).isEqualTo(403));
        browser.preferLanguages("zh-CN");
        browser.open(draw, "member-2");
        browser.click("buy");
        browser.awaitState("not_eligible");

        site.admin("PUT", list, "member-1\nmember-2").expect(200);
        eventually(() -> {
            browser.driver.executeScript("document.querySelector('#buy:not([hidden])')?.click()");
            assertThat(browser.find("#headline").getText()).isEqualTo("报名成功");
        });

        draw.closeEntries();
        browser.awaitText("#note", "外部随机值");
        draw.post("/end", null).expect(200);
        assertThat(browser.awaitState("called_off")).contains("抽签已取消");
        assertThat(draw.post("/draw/beacon", Map.of("value", "4 8 15")).verdict())
                .isEqualTo("409 ended");
        assertThat(draw.get("/draw").get("phase")).isEqualTo("called_off");
        assertThat(draw.get("/draw").json().propertyNames()).doesNotContain("seed", "beaconValue");
    }

    /** Presses the check's button while one file's {@code text} reaches it as this expression. */
    private void assertCheckSays(String file, String expression, String verdict) {
        browser.driver.executeScript("""
                window.honest ??= fetch;
                window.fetch = async (path, options) => {
                  const response = await honest(path, options);
                  if (options || !path.endsWith("%s")) return response;
                  const text = await response.text();
                  return new Response(await (%s));
                };""".formatted(file, expression));
        browser.click("check");
        browser.awaitText("#verdict", verdict);
    }

    private void giveBack(TestSale draw, String buyer) {
        site.cancel(buyer, draw.standing(buyer).get("orderId")).expect(200);
    }

    private int callsTo(String ending) {
        return (int) browser.number("calls.filter((path) => path.endsWith('" + ending + "')).length");
    }
}
