package dev.flashgate.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpHandlers;
import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.SimpleFileServer;
import dev.flashgate.base.Json;
import dev.flashgate.base.Project;
import dev.flashgate.stack.Layout;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** A shop's own pages and login, and the pages of collections. */
class StorefrontIT extends OnAPhone {
    private static final String SHOP = "https://shop.example";

    @Test
    void aPageOnAnotherOriginSignsInAtTheProviderAndBuys() throws Exception {
        TestSale sale = site.saleOfSizes(1, List.of(1, 1), fields -> fields.put("checkoutUrl", SHOP + "/pay/{sale}"));
        String storefront = Layout.url(Site.STOREFRONT_PORT);
        String issuer = Layout.url(Site.PROVIDER_PORT);
        Process provider = new ProcessBuilder(
                        "node",
                        Project.file("e2e/src/test/js/provider.js").toString(),
                        "" + Site.PROVIDER_PORT,
                        storefront)
                .redirectError(site.stack.folder().resolve("provider.log").toFile())
                .start();
        HttpServer pages = SimpleFileServer.createFileServer(
                new InetSocketAddress(InetAddress.getLoopbackAddress(), Site.STOREFRONT_PORT),
                Project.file("examples/storefront").toAbsolutePath(),
                SimpleFileServer.OutputLevel.NONE);
        pages.createContext(
                "/settings.json",
                HttpHandlers.of(
                        200,
                        new Headers(),
                        Json.pretty(Map.of(
                                "flashgate", site.keys.publicUrl(), "issuer", issuer, "clientId", "storefront"))));
        pages.start();
        try {
            assertThat(provider.inputReader(UTF_8).lines().anyMatch("listening"::equals))
                    .isTrue();
            browser.driver.get(storefront + "/?sale=" + sale.id());
            browser.awaitText("#state", "Please sign in");
            sale.edit(Map.of("price", 500, "title", "Corrected")).expect(200);
            browser.awaitText("#title", "Corrected");

            browser.click("sign-in");
            browser.find("[name=login]").sendKeys("Änn");
            browser.find("[name=password]").sendKeys("any\n");
            browser.find("form:has([value=consent]) button").click();
            browser.awaitText("#state", "On sale now");

            // A buyer who has our token needs the provider no more.
            provider.destroy();
            browser.find("#sizes [value=m]").click();
            browser.click("buy");
            browser.awaitText("#state", "You got one");
            String orderId = sale.orderOf("Änn");
            assertThat(site.order(orderId).json().at("/items/0/id").asString()).isEqualTo("m");
            assertThat(browser.find("#pay").getDomAttribute("href"))
                    .isEqualTo(SHOP + "/pay/" + sale.id() + "?orderId=" + orderId);

            browser.click("sign-out");
            browser.find("#sign-in:not([hidden])");
            browser.find("#pay[hidden]");
        } finally {
            provider.destroy();
            pages.stop(0);
        }
    }

    @Test
    void ourOwnTokenIsNotTheProviders() {
        Reply reply = site.buyers("POST", "/api/session", site.token("ann")).expect(401);
        assertThat(reply.header("WWW-Authenticate")).isEqualTo("Bearer");

        String token = site.token("bob");
        assertThat(Site.atOnce(
                        40, _ -> site.buyers("POST", "/api/session", token).status()))
                .containsOnly(401, 429)
                .contains(429);
    }

    @Test
    void everyBuyersAnswerNamesAListedOriginAndNoOther() {
        TestSale sale = site.sale(1);
        sale.win("first");
        String api = "/api/sales/" + sale.id();
        for (String call : List.of(
                "GET " + api,
                "POST " + api + "/orders",
                "GET " + api + "/orders",
                "GET " + api + "/draw",
                "GET " + api + "/product",
                "GET /api/sales/nothing",
                "GET /api/orders/1",
                "GET /api/nothing",
                "POST /api/session",
                "GET /api/deliveries",
                "GET /api/collections/none",
                "GET /assets/flashgate.js",
                "GET /s/" + sale.id() + "/")) {
            String[] parts = call.split(" ", 2);
            Function<String, Reply> from = origin ->
                    Site.send(parts[0], site.keys.publicUrl() + parts[1], site.token(call), "", "Origin", origin);
            Reply listed = from.apply(SHOP);
            assertThat(listed.headers().allValues("Access-Control-Allow-Origin"))
                    .as(call)
                    .containsExactly(SHOP);
            assertThat(listed.header("Access-Control-Expose-Headers")).contains("Retry-After");
            assertThat(listed.headers().allValues("Vary")).contains("Origin");
            assertThat(from.apply(SHOP + ".other.example").header("Access-Control-Allow-Origin"))
                    .isEmpty();
        }
        assertThat(site.admin("GET", "/admin/session", null, "Origin", SHOP).header("Access-Control-Allow-Origin"))
                .isEmpty();

        Function<String, Reply> preflight = origin -> Site.send(
                "OPTIONS",
                site.keys.publicUrl() + api + "/orders",
                null,
                "",
                "Origin",
                origin,
                "Access-Control-Request-Method",
                "POST");
        assertThat(preflight.apply(SHOP).expect(204).header("Access-Control-Max-Age"))
                .isEqualTo("86400");
        assertThat(preflight.apply("null").expect(403).get("detail")).contains("allowed-origins");
    }

    @Test
    void metadataReachesTheShopAndNoBuyer() {
        TestSale sale = site.sale(
                2,
                fields -> fields.put("sku", "KETTLE-1")
                        .put("collection", "private-words")
                        .put("loginUrl", SHOP + "/in?to={sale}")
                        .putObject("metadata")
                        .put("shelf", "secret-7"));
        String orderId = sale.win("ann");

        assertThat(sale.events().getFirst().path("data").toString()).contains("KETTLE-1", "secret-7");
        assertThat(site.order(orderId).text()).contains("KETTLE-1", "secret-7");
        assertThat(site.buyers("GET", "/api/sales/" + sale.id() + "/product", null)
                        .get("loginUrl"))
                .isEqualTo(SHOP + "/in?to=" + sale.id());
        for (String path : List.of(
                "/api/orders/" + orderId,
                "/api/sales/" + sale.id() + "/product",
                "/s/" + sale.id() + "/",
                "/api/collections/private-words")) {
            assertThat(site.buyers("GET", path, site.token("ann")).expect(200).text())
                    .contains("A thing")
                    .doesNotContain("secret-7");
        }
    }

    @Test
    void aCollectionShowsItsSlotsAndHowMuchIsSold() {
        TestSale later = site.sale(
                1,
                fields -> fields.put("collection", "noon")
                        .put("title", "<b>Later</b>")
                        .put("startsAt", Instant.now().plusSeconds(3600).toString()));
        TestSale live = site.sale(3, fields -> fields.put("collection", "noon").put("listPrice", 3999));
        live.win("ann");

        assertThat(site.buyers("GET", "/api/collections/noon", null).json().path("sales"))
                .map(sale -> sale.path("id").asString() + " "
                        + sale.path("status").asString() + " " + sale.path("soldPercent"))
                .containsExactly(live.id() + " open 33", later.id() + " upcoming 0");
        assertThat(site.stack.folder().resolve("cdn/c/noon/index.html")).exists();

        browser.driver.get(site.keys.publicUrl() + "/c/noon");
        browser.awaitText("#cards .sold", "33% taken");
        browser.awaitText("#cards s", "$39.99");
        assertFitsAndIsAccessible();
        browser.find("#slots [aria-pressed=false]").click();
        browser.awaitText("#cards h2", "<b>Later</b>");
        browser.click("language");
        browser.awaitText("#cards .countdown", "距开抢 00:5");

        Instant minute = Instant.now().plusSeconds(600).truncatedTo(ChronoUnit.MINUTES);
        for (Instant start : List.of(minute, minute.plusSeconds(30))) {
            site.sale(1, fields -> fields.put("collection", "close").put("startsAt", start.toString()));
        }
        browser.driver.get(site.keys.publicUrl() + "/c/close/");
        browser.find("#cards li:nth-child(2)");

        browser.driver.get(site.keys.publicUrl() + "/c/nothing/");
        browser.awaitText("#note", "暂无抢购活动");
    }

    @Test
    void anOpenPageShowsACorrectedPrice() {
        TestSale sale = site.sale(1);
        browser.open(sale, "ann");
        browser.awaitState("open");

        sale.edit(Map.of("price", 199)).expect(200);

        browser.awaitText("#price", "$1.99");
        browser.awaitState("open");
    }
}
