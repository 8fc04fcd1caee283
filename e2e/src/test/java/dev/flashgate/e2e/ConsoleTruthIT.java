package dev.flashgate.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The console shows what the server has, and not what the operator asked for. */
class ConsoleTruthIT extends AtTheConsole {
    @Test
    void countsHoldsNamesCausesAndLogsInWords() {
        TestSale sale = site.sale(2, fields -> fields.put("currency", "USD").put("holdSeconds", 600));
        sale.edit(Map.of("listPrice", 4250)).expect(200);
        signIn("sales/" + sale.id() + "/checks");
        browser.click("extend");
        confirm();
        browser.awaitText("#toast", "Holds extended: 0.");
        sale.win("a");
        browser.click("extend");
        retype("until", "6000" + Keys.ENTER);
        browser.awaitText("#toast", "Holds extended: 1.");
        browser.click("shorten");
        confirm();
        browser.awaitText("#toast", "Holds shortened: 1.");

        browser.click("end");
        confirm();
        browser.awaitText("#remaining", "Ended early");
        browser.click("preflight");
        browser.awaitText("#preflight-result", "Not ready");
        browser.awaitText("#preflight-result", "The sale has ended.");
        browser.click("to-sale-log");
        browser.awaitText("tbody", "List price: $42.50");
        browser.awaitText("tbody", "Extension of holds taken back");
    }

    @Test
    void freesAJobAndSaysThatASecondRefundChangedNothing() {
        TestSale sale = site.sale(1, fields -> fields.put("delivery", "courier"));
        String order = sale.win("a");
        site.pay(order);
        site.courier("vanished", order, "grab").expect(200);
        signIn("orders/" + order);
        browser.awaitText("#job", "vanished");
        browser.click("release-job");
        confirm();
        browser.awaitText("#job", "On the board");
        awaitNoDialog();
        assertFitsAndIsAccessible();

        site.refund(order, true).expect(200);
        browser.click("refund");
        confirm();
        browser.awaitText("#toast", "Nothing changed");
    }

    @Test
    void theSalesListLoadsFiftyAtATimeAndStaysFresh() {
        TestSale sale = site.sale(1);
        browser.hurryTimers(10);
        signIn("sales");
        browser.find("a[href$='" + sale.id() + "']").sendKeys(Keys.SHIFT);
        sale.post("/pause", null).expect(200);
        browser.find("tr:has(a[href$='" + sale.id() + "']:focus) [data-code=paused]");
        browser.setOffline(true);
        browser.awaitText(".stale-list", "stale");
        browser.setOffline(false);
        browser.find(".stale-list:empty");

        // Making sixty real sales would cost every later test.
        script("""
                const sales = Array.from({ length: 60 }, (_, number) => ({ ...JSON.parse(arguments[0]), id: `s${number}` }));
                window.fetch = async (address) => {
                  const query = new URL(address, location).searchParams;
                  const from = sales.findIndex(({ id }) => id === query.get("after")) + 1;
                  return Response.json(sales.slice(from, from + Number(query.get("limit"))));
                };""", sale.get("").text());
        browser.find("tr:nth-child(50):last-child a[href$='/s49']");
        browser.click("more");
        browser.find("a[href$='/s50']:focus");
        browser.find("tr:nth-child(60):last-child");
        assertThat(browser.find("#more").isDisplayed()).isFalse();
    }
}
