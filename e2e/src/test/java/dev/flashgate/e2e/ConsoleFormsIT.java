package dev.flashgate.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** The console's forms do what the operator meant, and say what happened. */
class ConsoleFormsIT extends AtTheConsole {
    @Test
    void aCopyNamesItselfAndPastTimesAreAskedAbout() {
        TestSale original = site.sale(1);
        String shop = "http://127.0.0.1:9/";
        original.edit(Map.of(
                        "loginUrl", shop + "login?back=%2Fs%2F" + original.id() + "%2F",
                        "checkoutUrl", shop + original.id() + "/pay",
                        "webhookUrl", shop + "hooks/" + original.id()))
                .expect(200);
        signIn("new?copy=" + original.id());
        set("startsAt", "2020-01-01T10:00");
        type("attributes", "Size: 41\nSize: 42");
        type("id", "console-past" + Keys.ENTER);
        browser.awaitText("#field-attributes-error", "“Size” is there twice");
        retype("attributes", "Size: 42");
        save();
        browser.awaitText("#dialog-text", "opens at once");
        confirm();
        browser.awaitText("#status", "Open");
        var copy = new TestSale(site, "console-past");
        assertThat(List.of("loginUrl", "checkoutUrl", "webhookUrl"))
                .map(copy.get("")::get)
                .containsExactly(
                        shop + "login?back=%2Fs%2F{sale}%2F", shop + "{sale}/pay", shop + "hooks/console-past");

        browser.click("edit");
        set("endsAt", "2020-01-02T10:00");
        save();
        browser.awaitText("#dialog-text", "stops selling at once");
        browser.press(Keys.ENTER);
        awaitNoDialog();
        assertThat(copy.get("").get("status")).isEqualTo("open");
        save();
        confirm();
        browser.awaitText("#status", "Ended");
    }

    @Test
    void aFormSurvivesAnotherLanguageAndZoneAndUndoesNoColleaguesEdit() {
        TestSale sale = site.saleOfSizes(1, List.of(1), _ -> {});
        liveIn("Europe/Berlin");
        signIn("edit/" + sale.id());
        retype("title", "Mine");
        set("endsAt", "2036-11-11T20:00");
        browser.click("add-item");
        Map.of("id", "xl", "title", "Huge", "stock", "3")
                .forEach((name, text) -> type("'items[1]." + name + "'", text));
        sale.edit(Map.of("title", "Theirs", "description", "Theirs too")).expect(200);

        browser.setOffline(true);
        browser.click("language");
        browser.awaitText("#zone", "时区：Europe/Berlin");
        browser.click("zone");
        browser.awaitText("#zone", "Asia/Shanghai");
        assertThat(valueOf("endsAt")).startsWith("2036-11-12T03:00");
        browser.setOffline(false);
        save();
        browser.awaitText("#field-title-error", "Theirs");
        assertThat(sale.get("").get("title")).isEqualTo("Theirs");
        save();
        browser.find("#status");
        assertThat(List.of("title", "description", "stock", "endsAt"))
                .map(sale.get("")::get)
                .containsExactly("Mine", "Theirs too", "4", "2036-11-11T19:00:00Z");
    }

    @Test
    void cancelStopsAPreviewAndSaysWhenItIsTooLate(@TempDir Path folder) throws IOException {
        TestSale sale = site.sale(1);
        String file =
                Files.writeString(folder.resolve("ids.csv"), "user_id\nann\n").toString();
        signIn("sales/" + sale.id() + "/eligibility");
        script("""
                const real = fetch;
                window.fetch = (address, options) => options.method === "GET" ? real(address, options) :
                  new Promise((resolve, reject) => {
                    window.held = { signal: options.signal, pass: () => resolve(real(address, options)), reject };
                    document.body.dataset.held = address;
                  });""");
        browser.click("upload-list");
        type("body", file);
        confirm();
        browser.find("[data-held*=dryRun]");
        browser.press(Keys.ESCAPE);
        awaitNoDialog();
        assertThat(script("return held.signal.aborted")).isEqualTo(true);

        browser.click("restock");
        type("delta", "5" + Keys.ENTER);
        browser.find("[data-held$=stock]");
        browser.press(Keys.ESCAPE);
        browser.awaitText("dialog", "too late to cancel");
        browser.click("stop-waiting");
        awaitNoDialog();
        script("held.reject(new TypeError())");
        browser.awaitText("#toast", "may or may not have been made");
        browser.find("#toast button").click();

        browser.click("edit");
        retype("title", "Slow" + Keys.ENTER);
        browser.find("[data-held$='" + sale.id() + "']");
        browser.find("[data-cancel]").click();
        browser.awaitText("form", "too late to cancel");
        open("keys");
        script("held.pass()");
        browser.awaitText("#toast", "Saved");
        assertThat(browser.driver.getCurrentUrl()).endsWith("#/keys");
    }

    @Test
    void uploadsAPictureForAnItemAndPreviewsThePage(@TempDir Path folder) throws IOException {
        Path picture = folder.resolve("red shoe.png");
        ImageIO.write(new BufferedImage(7, 5, BufferedImage.TYPE_INT_RGB), "png", picture.toFile());
        TestSale sale = site.saleOfSizes(1, List.of(1), _ -> {});
        signIn("edit/" + sale.id());
        retype("title", "<b>Shoe</b>");
        browser.find(".item-row [data-upload]").click();
        type(
                "body",
                Files.writeString(folder.resolve("words.png"), "Not a picture").toString());
        confirm();
        browser.awaitText("#field-body-error", "PNG");
        type("body", picture.toString());
        confirm();
        awaitNoDialog();

        browser.awaitText("#page-preview h3", "<b>Shoe</b>");
        script("document.querySelector('#page-preview button').click()");
        Site.eventually(() -> assertThat(script("return document.querySelector('#page-preview img')?.naturalWidth"))
                .isEqualTo(7L));
        assertFitsAndIsAccessible();
        save();
        browser.find("#status");
        assertThat(sale.get("").json().at("/items/0/imageUrl").asString()).startsWith("/media/");
    }
}
