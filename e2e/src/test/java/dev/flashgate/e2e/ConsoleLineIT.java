package dev.flashgate.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.base.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** Lines, claims and blocks, as an operator meets them in the console and the commands. */
class ConsoleLineIT extends AtTheConsole {
    @Test
    void copiesADrawAsAQueueAndChangesItsPace() {
        String claims = """
                {"https://shop.example/tier": ["gold", 7, "7", "true", "a, \\"b\\""], "human": true}""";
        TestSale draw =
                site.sale(1, fields -> fields.put("mode", "draw").set("requires", Json.MAPPER.readTree(claims)));
        signIn("new?copy=" + draw.id());
        type("beacon", "not sent, since a queue has none");
        browser.find("option[value=queue]").click();
        type("turnSeconds", "45");
        type("id", "console-line" + Keys.ENTER);
        browser.click("to-sale-queue");
        browser.awaitText("[data-name=turn] dd", "45 sec");
        var line = new TestSale(site, "console-line");
        assertThat(line.get("").json().path("requires")).isEqualTo(Json.MAPPER.readTree(claims));

        site.sendToBackend("entries", line, List.of("a", "b", "c"));
        browser.click("pace");
        type("releasePerMinute", "120" + Keys.ENTER);
        browser.awaitText("[data-name=pace] dd", "120 a minute");
        browser.awaitText("[data-name=waiting] dd", "3");
        assertFitsAndIsAccessible();

        assertThat(Cli.operate(site, "sale", "pace", line.id(), "none")
                        .succeeded()
                        .out())
                .contains("tier=gold,7,")
                .doesNotContain("releasePerMinute");
        assertThat(Cli.operate(site, "draw", "show", line.id()).succeeded().out())
                .contains("opensAt")
                .containsPattern("waiting +3");
    }

    @Test
    void cancelsAHoldWithABlockAndTellsWhy(@TempDir Path folder) throws IOException {
        String buyer = "<b>王/?#%</b>";
        TestSale sale = site.sale(1);
        signIn("orders/" + sale.win(buyer));
        browser.click("cancel-hold");
        browser.find("option[value=blockBuyer]").click();
        browser.find("dialog [type=submit]").click();
        browser.awaitText("[data-name=status] dd", "Cancelled by staff");
        assertThat(Cli.operate(site, "buyer", "show", buyer).succeeded().out())
                .containsPattern("blocked +true")
                .containsPattern(sale.id() + " +cancelled +true");

        browser.find("[data-name='order.userId'] a").click();
        browser.awaitText("#standing", "Blocked");
        browser.find("[data-unblock]").click();
        browser.find("dialog [type=submit]").click();
        browser.awaitText("[data-reason=order_taken_back]", "your staff cancelled");
        assertFitsAndIsAccessible();

        browser.click("to-block-list");
        browser.click("block-file");
        type(
                "body",
                Files.writeString(folder.resolve("bots.csv"), "user_id\n!bot-1\n!bot-2\n")
                        .toString());
        browser.find("dialog [type=submit]").click();
        browser.awaitText("#list-preview", "Buyers who would be added: 2.");
        confirm();
        browser.awaitText("#receipt", "Buyers added: 2.");
        browser.awaitText("#blocked", "!bot-2");
        assertThat(Cli.operate(site, "buyer", "blocked").succeeded().out())
                .contains("!bot-1")
                .doesNotContain(buyer);
    }
}
