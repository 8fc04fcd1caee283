package dev.flashgate.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import tools.jackson.databind.JsonNode;

class ImportIT extends OnAPhone {
    @Test
    void theExampleIsPreviewedMadeOnceAndThenLeftAlone(@TempDir Path folder) throws IOException {
        String example = Files.readString(Path.of("../examples/sales.csv"));
        send("", example.replace("94.50", "9.450")).expect(400);
        assertThat(send("&dryRun=true", example).expect(200).get("created")).isEqualTo("3");
        site.admin("GET", "/admin/sales/headphones", null).expect(404);

        Path file = Files.writeString(folder.resolve("sales.csv"), example);
        assertThat(Cli.operate(site, "sale", "import", file.toString(), "--zone", "Europe/Berlin")
                        .succeeded()
                        .out())
                .contains("1299.00 EUR", "2030-11-21T10:00+01:00", "Created 3; 0 unchanged.");
        JsonNode runner = new TestSale(site, "runner").get("").json();
        assertThat(runner.path("startsAt").asString()).isEqualTo("2030-11-23T17:00:00Z");
        assertThat(runner.path("items"))
                .map(item -> item.path("id").asString() + " " + item.path("price") + " " + item.path("stock"))
                .containsExactly("42 8950 30", "42-5 8950 25", "47 9450 5");
        assertThat(send("", example).expect(200).get("unchanged")).isEqualTo("3");

        String changed = example.replace("headphones,", "earbuds,").replace("1299.00", "1199");
        assertThat(send("", changed).expect(400).get("detail")).contains("line 3", "1299.00", "column \"price\"");
        site.admin("GET", "/admin/sales/earbuds", null).expect(404);
    }

    @Test
    void theConsoleShowsTheBadCellsThenThePreviewThenCreates(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("sales.csv"), """
                活动 ID;名称;价格;币种;库存;开始时间;结束时间
                imported;<b>Lamp</b>;19,90;EUR;5;01.02.2030 10:00;2030/2/1 12:00
                """);
        browser.driver.get(site.keys.adminUrl() + "/console/#/sales");
        browser.find("[name=key]").sendKeys(site.keys.adminKey() + Keys.ENTER);
        browser.click("import");
        browser.find("[name=body]").sendKeys(file.toString());
        browser.find("[type=submit]").click();
        browser.awaitText("#result tbody tr", "开始时间");
        browser.awaitText("#result tbody tr", "choose the time zone");

        browser.find("option[value='Asia/Shanghai']").click();
        browser.find("[type=submit]").click();
        browser.awaitText("#result tbody tr", "€19.90");
        browser.awaitText("#result tbody tr", "<b>Lamp</b>");
        assertFitsAndIsAccessible();
        browser.click("create-all");
        browser.awaitText("#toast", "Sales created: 1");
        assertThat(new TestSale(site, "imported").get("").get("startsAt")).isEqualTo("2030-02-01T02:00:00Z");
    }

    private Reply send(String query, String file) {
        String url = site.keys.adminUrl() + "/admin/imports?zone=Europe/Berlin" + query;
        return Site.decided(() -> Site.send("POST", url, site.keys.adminKey(), file));
    }
}
