package dev.flashgate.e2e;

import static dev.flashgate.e2e.Site.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.stack.Layout;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The size picker. */
class ItemsPageIT extends OnAPhone {
    @BeforeEach
    void hurryAndStartSignedOut() {
        SalePages.forgetSignIn(browser, site);
        browser.hurryTimers(10);
    }

    private void pick(String item) {
        browser.find("#picker:not([hidden]) [data-item=" + item + "]").click();
    }

    @Test
    void aChoiceFromTheCountdownSurvivesSigningInAndIsBought() {
        String shop = Layout.url(site.stack.layout().shopPort());
        TestSale sale = site.saleOfSizes(
                3,
                List.of(5, 5, 0),
                fields -> fields.put("startsAt", Instant.now().plusSeconds(3600).toString())
                        .put("loginUrl", shop + "/?sale=" + fields.path("id").asString())
                        .put("checkoutUrl", shop + "/checkout"));
        browser.driver.get(site.keys.publicUrl() + "/s/" + sale.id() + "/");
        browser.awaitText("[data-item=l]", "Sold out");
        pick("m");
        pick("s");
        browser.find("[data-by='1']").click();
        browser.click("add");
        pick("m");
        browser.awaitText("#total", "$59.97");
        assertFitsAndIsAccessible();

        browser.click("link");
        browser.find("#name").sendKeys("ann" + Keys.ENTER);
        browser.awaitText("#total", "$59.97");
        sale.edit(Map.of("startsAt", Instant.now().toString())).expect(200);
        browser.click("buy");

        assertThat(browser.awaitState("held")).contains("Size S × 2", "Size M × 1", "$59.97");
        assertFitsAndIsAccessible();
        browser.click("link");
        browser.awaitText("form", "Size S × 2");
        browser.click("pay");
        browser.awaitState("confirmed");
    }

    @Test
    void whoeverMissesASizeBuysAnotherWithOneTap() {
        TestSale sale = site.saleOfSizes(
                1,
                List.of(1, 1),
                fields -> fields.put("imageUrl", "/assets/demo-shoe.svg").put("title", "A long name ".repeat(5)));
        browser.preferLanguages("zh-CN");
        browser.open(sale, "ann");
        browser.awaitText("#buy", "请先选择规格");
        assertThat(browser.number("document.querySelector('#buy').getBoundingClientRect().bottom - innerHeight"))
                .isNotPositive();
        pick("s");
        site.pay(sale.win("bob", "?items=s"));
        browser.awaitText("[data-item=s]", "已售罄");

        browser.click("buy");
        browser.awaitText("#note", "“Size S”已售罄");
        pick("m");

        assertThat(browser.awaitState("held")).contains("Size M × 1");
    }

    @Test
    void tooFewUnitsBuyNothingUntilTheCountIsLowered() {
        TestSale sale = site.sale(1, fields -> fields.put("maxPerBuyer", 2));
        browser.open(sale, "ann");
        assertThat(browser.awaitState("open")).contains("up to 2");
        browser.find("[data-by='1']").click();
        browser.click("buy");
        browser.awaitText("#note", "Only 1 left");
        sale.post("/pause", null);
        browser.awaitState("paused");
        sale.post("/resume", null);
        assertThat(browser.awaitState("open")).doesNotContain("Only 1 left");

        browser.find("[data-by='-1']").click();
        browser.click("buy");

        assertThat(browser.awaitState("held")).contains("Quantity 1");
    }

    @Test
    void anEntrantChangesTheirSizeWaitsForItAndWins() {
        TestSale draw = site.saleOfSizes(2, List.of(1, 1), fields -> fields.put("mode", "draw"));
        draw.enter("bob", "?items=s").expect(201);
        draw.enter("ann", "?items=s").expect(201);
        browser.open(draw, "ann");
        browser.awaitText("#goods", "Size S × 1");
        draw.enter("ann", "?items=s:2").expect(200);
        eventually(() -> {
            SalePages.comeBack(browser);
            assertThat(browser.find("#panel").getText()).contains("Size S × 2").doesNotContain("stays as it is");
        });
        browser.find("[data-by='-1']").click();
        pick("m");
        browser.find("[data-by='1']").click();
        browser.awaitText("#note", "stays as it is");
        browser.click("buy");
        browser.awaitText("#goods", "Size M × 2");
        assertFitsAndIsAccessible();

        draw.closeEntries();
        assertThat(browser.awaitState("in_line")).contains("Your rank is");
        browser.click("check");
        browser.awaitText("#verdict[data-verdict=passed]", "also checks which ranks got units");
        draw.changeStock(Map.of("delta", 1, "item", "m"), "more").expect(200);
        eventually(() -> assertThat(draw.standing("ann").get("state")).isEqualTo("won"));
        draw.post("/end", null).expect(200);

        assertThat(browser.awaitState("held")).contains("Size M × 2");
    }
}
