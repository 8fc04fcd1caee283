package dev.flashgate.e2e;

import static dev.flashgate.e2e.Site.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The page of a sale with a line. */
class LinePageIT extends OnAPhone {
    @Test
    void aBuyerJoinsWaitsGetsTheirTurnAndJoinsAgain() {
        TestSale sale = site.saleOfSizes(
                1,
                List.of(1, 0),
                fields -> fields.put("mode", "queue")
                        .put("turnSeconds", 3600)
                        .put("maxHolds", 1)
                        .put("startsAt", Instant.now().plusSeconds(3600).toString()));
        browser.hurryTimers(5);
        browser.beforeEachPage("navigator.vibrate = () => { window.vibrated = 1; };");
        browser.open(sale, "ann");
        browser.awaitState("line_open");
        browser.click("buy");
        browser.awaitText("#note", "In line so far: 1. Units: 1.");
        browser.awaitText("#ticket", sale.standing("ann").get("ticket"));
        assertFitsAndIsAccessible();

        sale.openNow();
        browser.awaitState("your_turn");
        assertThat(browser.driver.getTitle()).startsWith("It is your turn");
        assertThat(browser.number("window.vibrated ?? 0")).isOne();

        eventually(() -> assertThat(sale.get("/draw").get("seed")).isNotEmpty());
        eventually(() -> {
            browser.click("check");
            assertThat(browser.find("#verdict:not([data-verdict=running], :empty)")
                            .getText())
                    .contains("Your rank is 1 of 1");
        });

        sale.enter("bob").expect(201);
        browser.click("cancel");
        browser.awaitText("#question", "Leave the line?");
        browser.click("give-back");
        browser.awaitState("left");
        browser.click("buy");
        browser.awaitText("#place", "Number 1 in line");

        browser.replaceTab();
        browser.open(sale, "ann");
        browser.awaitState("queueing");
        sale.awaitStanding("bob", "admitted");
        site.admin("POST", "/admin/orders/" + sale.win("bob", "?items=s") + "/cancel", null)
                .expect(200);
        browser.awaitState("your_turn");
        browser.find("[data-item=s]").click();
        browser.click("buy");
        browser.awaitState("held");
        browser.click("cancel");
        browser.click("give-back");
        browser.awaitState("cancelled");
        browser.click("buy");
        browser.awaitState("too_many_holds");
    }

    @Test
    void whoeverJoinsAgainElsewhereSeesTheirPlaceAndNotTheirOldOrder() {
        TestSale sale = site.line(1, _ -> {});
        sale.openNow();
        Stream.of("ann", "bob").forEach(buyer -> sale.enter(buyer).expect(201));
        sale.awaitStanding("ann", "admitted");
        site.cancel("ann", sale.win("ann")).expect(200);
        browser.open(sale, "ann");
        browser.awaitState("cancelled");

        sale.enter("ann").expect(201);
        sale.awaitStanding("ann", "waiting");
        SalePages.comeBack(browser);

        assertThat(browser.awaitState("queueing")).contains("in line").doesNotContain("Order");
    }

    @Test
    void thePageSaysWhenThereIsLittleHopeAndWhenThereIsNone() {
        TestSale sale = site.line(1, fields -> fields.put("price", 0));
        sale.openNow();
        Stream.of("first", "second", "ann").forEach(buyer -> sale.enter(buyer).expect(201));
        browser.hurryTimers(5);
        browser.open(sale, "ann");
        browser.awaitText("#note", "only if enough of them drop out");

        sale.awaitStanding("first", "admitted");
        sale.win("first");

        browser.awaitState("no_hope");
    }
}
