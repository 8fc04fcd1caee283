package dev.flashgate.e2e;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

class ConsoleDrawIT extends AtTheConsole {
    @Test
    void createsASaleWithSizesAndChangesTheStockOfOne() {
        signIn("new?copy=" + site.saleOfSizes(2, List.of(1, 2), _ -> {}).id());
        browser.find(".item-row > button").click();
        browser.click("add-item");
        Map.of("id", "m", "title", "<b>Large</b>", "stock", "3", "price", "25.5")
                .forEach((name, text) -> type("'items[1]." + name + "'", text));
        type("id", "console-sizes" + Keys.ENTER);
        browser.awaitText("[id='field-items[1].id-error']", "also the id of an earlier item");
        assertFitsAndIsAccessible();
        type("'items[1].id'", "2" + Keys.ENTER);

        browser.click("to-sale-items");
        browser.awaitText("#items", "<b>Large</b>");
        browser.awaitText("#items", "$25.50");
        browser.awaitText("#items", "Upcoming");
        browser.click("restock");
        browser.find("option[value=m]").click();
        type("delta", "5" + Keys.ENTER);

        browser.awaitText("#items tbody tr", "7");
        assertThat(new TestSale(site, "console-sizes").countsByItem())
                .hasSize(2)
                .first()
                .isEqualTo("m 7 7 0 0");
        assertFitsAndIsAccessible();
    }

    @Test
    void createsADrawAndRunsItPastItsClose() {
        signIn("new?copy=" + site.sale(1).id());
        browser.find("option[value=draw]").click();
        browser.find("option[value=courier]").click();
        type("beacon", "<b>Lottery</b>");
        assertFitsAndIsAccessible();
        type("id", "console-draw" + Keys.ENTER);
        browser.awaitText("#status", "Upcoming");
        var draw = new TestSale(site, "console-draw");
        assertThat(draw.get("").get("delivery")).isEqualTo("courier");

        draw.edit(Map.of("startsAt", Instant.now().minusSeconds(60).toString())).expect(200);
        site.sendToBackend("entries", draw, List.of("a", "b", "c"));
        draw.closeEntries();
        browser.click("to-sale-draw");
        browser.awaitText("[data-name=seedHash] dd", draw.get("/draw").get("seedHash"));
        browser.awaitText("[data-name='field.beacon'] dd", "<b>Lottery</b>");
        browser.click("enter-beacon");
        type("value", "4 8 15" + Keys.ENTER);
        browser.awaitText("[data-name=waitingList] dd", "2");
        assertFitsAndIsAccessible();

        browser.click("pause");
        browser.awaitText("#status", "Paused");
        browser.click("resume");
        browser.awaitText("#status", "Giving out units");
        browser.click("end");
        browser.find("[type=submit]").click();
        browser.awaitText("#status", "Finished");
        assertThat(browser.find("#restock").isDisplayed()).isFalse();
    }

    @Test
    void uploadsAListByteForByteAndRemovesIt(@TempDir Path folder) throws IOException {
        TestSale sale = site.sale(2);
        Path file = Files.writeString(
                folder.resolve("members.csv"), "Name,Card\r\nA,王1\r\nB,b2\r\nC,0\r\nA,王1\r\n", UTF_16);
        signIn("sales/" + sale.id() + "/eligibility");
        browser.click("upload-list");
        type("body", file.toString());
        assertFitsAndIsAccessible();
        type("column", "" + Keys.ENTER);
        browser.awaitText(
                "#field-column-error",
                "Type the heading of the right one here. The columns are \"Name\" (A), \"Card\" (王1)");
        type("column", "Card" + Keys.ENTER);
        browser.awaitText("[data-name=firstIds] dd", "b2");
        browser.awaitText("[data-name='skipped.guests'] dd", "1");
        browser.awaitText("#list-preview", "Buyers who would be stored: 2.");
        assertThat(sale.get("").json().has("eligibleBuyers")).isFalse();
        confirm();
        browser.awaitText("#receipt", "Buyers stored: 2. Repeats left out: 1.");
        browser.awaitText("#eligible", "Buyers listed: 2");
        browser.find("body:not(:has(dialog))");
        assertFitsAndIsAccessible();
        sale.win("王1");

        browser.click("remove-list");
        browser.find("[type=submit]").click();
        browser.awaitText("#eligible", "Everyone may take part");
        assertThat(sale.get("").json().has("eligibleBuyers")).isFalse();
    }
}
