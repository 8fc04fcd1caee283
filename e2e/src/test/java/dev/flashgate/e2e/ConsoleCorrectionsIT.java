package dev.flashgate.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class ConsoleCorrectionsIT extends AtTheConsole {
    @Test
    void correctsTheOfferOfAnUntouchedSaleAndDeletesIt() {
        TestSale sale = site.saleOfSizes(
                1, List.of(1, 2), fields -> fields.put("price", 2000).put("currency", "USD"));
        signIn("edit/" + sale.id());
        retype("currency", "KWD");
        retype("collection", "autumn-shoes");
        retype("'items[1].stock'", "7" + Keys.ENTER);
        browser.awaitText("#status", "Open");
        browser.click("to-sale-details");
        browser.awaitText("[data-name=collectionPage] dd", "/c/autumn-shoes/");
        assertThat(List.of(sale.get("").get("price"), sale.get("").get("stock")))
                .containsExactly("20000", "8");

        browser.click("edit");
        browser.find(".item-row > button").click();
        browser.find(".item-row > button").click();
        retype("stock", "4" + Keys.ENTER);
        browser.click("delete");
        assertThat(sale.get("").json().has("items")).isFalse();
        browser.find("dialog [type=submit]").click();
        browser.awaitText("#toast", "Sale deleted");
        sale.get("").expect(404);
    }

    @Test
    void anOrderLocksTheOfferAndItsRefundIsOfWhatWasPaid() {
        TestSale sale = site.sale(
                1,
                fields -> fields.put("price", 2000)
                        .put("currency", "USD")
                        .put("sku", "HP-100")
                        .putObject("metadata")
                        .put("variant", "<b>4711</b>"));
        String order = sale.win("a");
        var payment = Map.of("paymentId", "with-tax-" + order, "amount", 2450, "extra", 450, "currency", "USD");
        site.admin("POST", "/admin/orders/" + order + "/payments", payment).expect(200);
        signIn("edit/" + sale.id());
        assertThat(browser.find("[name=price]").isEnabled()).isFalse();
        retype("listPrice", "39.9" + Keys.ENTER);
        browser.click("to-sale-details");
        browser.awaitText("[data-name='field.listPrice'] dd", "$39.90");
        assertThat(browser.find("#delete").isDisplayed()).isFalse();

        browser.driver.get(site.keys.adminUrl() + "/console/#/orders/" + order);
        browser.awaitText("tbody tr", "$4.50");
        browser.awaitText("[data-name='field.sku'] dd", "HP-100");
        browser.awaitText("[data-name='field.metadata'] dd", "variant: <b>4711</b>");
        browser.click("refund");
        browser.awaitText("#dialog-text", "$24.50");
    }
}
