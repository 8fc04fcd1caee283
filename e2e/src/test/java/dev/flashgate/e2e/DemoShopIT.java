package dev.flashgate.e2e;

import static dev.flashgate.e2e.Site.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.flashgate.demoshop.DemoShop;
import dev.flashgate.stack.Layout;
import dev.flashgate.stack.StackFile;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** Runs a demo shop of its own, whose way to the operator port can be made to fail. */
class DemoShopIT extends OnAPhone {
    private enum Fault {
        NONE,
        ALL_REFUSED,
        REPORTS_REFUSED,
        REPORTS_UNANSWERED
    }

    private final List<String> reports = new CopyOnWriteArrayList<>();
    private volatile Fault fault;
    private HttpServer way;
    private HttpServer server;
    private String shop;

    @BeforeAll
    void startShop(@TempDir Path folder) throws IOException {
        way = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0, "/", this::forward);
        way.start();
        StackFile keys = site.keys;
        var flashgate = new StackFile(
                keys.publicUrl(),
                Layout.url(way.getAddress().getPort()),
                keys.adminKey(),
                keys.readKey(),
                keys.tokenSecret(),
                keys.webhookSecret(),
                keys.layout(),
                List.of());
        server = DemoShop.start(flashgate, folder.resolve("key"), 0);
        shop = Layout.url(server.getAddress().getPort());
    }

    @BeforeEach
    void startAfresh() {
        fault = Fault.NONE;
        reports.clear();
        browser.driver.executeCdpCommand("Network.clearBrowserCookies", Map.of());
    }

    @AfterAll
    void stopShop() {
        server.stop(0);
        way.stop(0);
    }

    @Test
    void aPaymentIsReportedAgainUntilItIsAnswered() {
        TestSale sale = site.sale(1);
        String order = sale.win("ann");
        signInAtCheckout(order, "ann");
        browser.find("#pay");
        assertFitsAndIsAccessible();
        fault = Fault.ALL_REFUSED;
        browser.click("pay");
        awaitMessage("busy");
        assertThat(reports).isEmpty();

        fault = Fault.REPORTS_UNANSWERED;
        browser.click("retry");
        browser.click("pay");
        awaitMessage("reporting");
        openCheckout(order);
        awaitMessage("reporting");
        eventually(() -> assertThat(site.order(order).get("state")).isEqualTo("confirmed"));
        fault = Fault.NONE;
        browser.find("#panel[data-sale='" + sale.id() + "']");
        assertThat(reports).hasSizeGreaterThan(1).containsOnly(reports.getFirst());

        openCheckout(order);
        awaitMessage("confirmed");
        site.refund(order, false).expect(200);
        openCheckout(order);
        awaitMessage("refunded");
    }

    @Test
    void onlyItsOwnBuyerPaysForAnOrderAndOnlyWhileItIsHeld() {
        TestSale sale = site.sale(1);
        String givenBack = sale.win("ann");
        signInAtCheckout(givenBack, "bob");
        browser.awaitText(".note", "another buyer's");
        assertThat(browser.driver.getPageSource()).doesNotContain("ann");
        browser.find("#name").sendKeys("ann" + Keys.ENTER);
        browser.find("#pay");
        site.cancel("ann", givenBack).expect(200);
        browser.click("pay");
        awaitMessage("cancelled");
        openCheckout("nonsense");
        awaitMessage("noSuchOrder");
        assertThat(reports).isEmpty();

        String overtaken = sale.winAtLast("ann");
        fault = Fault.REPORTS_REFUSED;
        openCheckout(overtaken);
        browser.click("pay");
        awaitMessage("reporting");
        site.cancel("ann", overtaken).expect(200);
        fault = Fault.NONE;
        awaitMessage("paidBack");
        eventually(() -> assertThat(site.sql(
                        "SELECT COUNT(*) FROM payments WHERE payment_id = ? AND settled_at IS NOT NULL",
                        "demo-" + overtaken))
                .containsExactly("1"));

        String inItsGrace = site.sale(1, fields -> fields.put("holdSeconds", 1).put("graceSeconds", 600))
                .win("ann");
        eventually(() -> {
            openCheckout(inItsGrace);
            assertThat(browser.find("main").getText()).contains("has run out");
        });
    }

    @Test
    void aChineseBuyerIsRememberedAndSeesOnlyTheirOwnEvents() {
        TestSale sale = site.sale(2, fields -> fields.put("webhookUrl", shop + "/webhooks"));
        sale.win("stranger");
        browser.preferLanguages("zh-CN,en");
        browser.driver.get(shop + "/?sale=" + sale.id());
        browser.find("#name").sendKeys("0" + Keys.ENTER);
        browser.awaitText(".note", "请输入");
        browser.find("#name").sendKeys("梅" + Keys.ENTER);
        browser.awaitState("open");

        browser.driver.executeScript("sessionStorage.clear(); localStorage.clear()");
        browser.driver.get(shop + "/?sale=" + sale.id());
        browser.click("buy");
        browser.awaitState("held");
        eventually(() -> {
            browser.driver.get(shop);
            assertThat(browser.find("main").getText())
                    .contains("order.held: 梅, 订单")
                    .doesNotContain("stranger");
        });
        assertFitsAndIsAccessible();

        openCheckout(sale.orderOf("梅"));
        browser.awaitText("#pay", "支付 19.99 USD");
        browser.click("language");
        browser.awaitText("#pay", "Pay 19.99 USD");
        browser.driver.get(shop + "/typo");
        browser.awaitText("#message", "no such page");
        assertThat(wording("zh").keySet()).isEqualTo(wording("en").keySet());
    }

    private static ResourceBundle wording(String language) {
        return ResourceBundle.getBundle("dev.flashgate.demoshop.words", Locale.of(language));
    }

    private void openCheckout(String order) {
        browser.driver.get(shop + "/checkout?orderId=" + order);
    }

    private void signInAtCheckout(String order, String buyer) {
        openCheckout(order);
        browser.find("#name").sendKeys(buyer + Keys.ENTER);
    }

    private void awaitMessage(String name) {
        browser.find("#message[data-message=" + name + "]");
    }

    private void forward(HttpExchange exchange) throws IOException {
        try (exchange) {
            Fault now = fault;
            String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
            boolean isReport = exchange.getRequestURI().getPath().endsWith("/payments");
            if (isReport) {
                reports.add(body);
            }
            if (now == Fault.ALL_REFUSED || (isReport && now == Fault.REPORTS_REFUSED)) {
                exchange.sendResponseHeaders(503, -1);
                return;
            }
            String key = exchange.getRequestHeaders().getFirst("Authorization").substring("Bearer ".length());
            Reply reply = Site.decided(() ->
                    Site.send(exchange.getRequestMethod(), site.keys.adminUrl() + exchange.getRequestURI(), key, body));
            exchange.sendResponseHeaders(isReport && now == Fault.REPORTS_UNANSWERED ? 503 : reply.status(), 0);
            exchange.getResponseBody().write(reply.text().getBytes(UTF_8));
        }
    }
}
