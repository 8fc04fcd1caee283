package dev.flashgate.e2e;

import static dev.flashgate.e2e.Site.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.flashgate.stack.Layout;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class PreflightIT {
    private final Site site = Site.shared();

    static void addShopLinks(ObjectNode fields) {
        fields.put("loginUrl", "https://shop.example/login").put("checkoutUrl", "https://shop.example/checkout");
    }

    @Test
    void itNamesWhatIsWrongWithTheServers() throws Exception {
        try (var shop = new Receiver(site)) {
            TestSale sale = site.sale(
                    1,
                    fields -> addShopLinks(fields.put("webhookUrl", shop.url().replace("hook", "elsewhere"))));
            eventually(() -> assertThat(failures(sale)).isEmpty());
            Cli.operate(site, "sale", "check", sale.id()).succeeded();

            sale.edit(Map.of("webhookUrl", Layout.url(site.stack.layout().sparePort())))
                    .expect(200);
            Files.delete(site.stack.folder().resolve("cdn/s/" + sale.id() + "/index.html"));
            site.sql(
                    "UPDATE sales s JOIN items i USING (sale_no) SET i.units_to_make = 1, ended_at = NOW() WHERE s.id = ?",
                    sale.id());
            site.redis(redis -> redis.hset("fg:traffic:{site}:clocks", "fast-edge", "9999999999 3000"));
            try {
                assertThat(failures(sale))
                        .containsExactly("ended", "preparing", "not_published", "clocks_differ", "webhook_unreachable");
                Cli.Run check = Cli.operate(site, "sale", "check", sale.id());
                assertThat(check.exit()).isOne();
                assertThat(check.out()).containsPattern("page +failed +not_published");
            } finally {
                site.redis(redis -> redis.hdel("fg:traffic:{site}:clocks", "fast-edge"));
            }
        }
    }

    @Test
    void itNamesWhatIsWrongWithTheSale() throws IOException {
        HttpServer shop = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        var asked = new CopyOnWriteArrayList<String>();
        shop.createContext("/", exchange -> {
            asked.add(exchange.getRequestURI().getPath());
            exchange.sendResponseHeaders(500, -1);
        });
        shop.start();
        String shopUrl = Layout.url(shop.getAddress().getPort());
        try {
            TestSale sale = site.saleOfSizes(1, List.of(1, 1, 1, 1), fields -> {
                fields.put("webhookUrl", shopUrl + "/hook").put("imageUrl", "/assets/icon.svg");
                fields.withObject("/items/0").put("imageUrl", "/media/nothing.png");
                fields.withObject("/items/1").put("imageUrl", site.keys.publicUrl() + "/assets/../openapi.yaml");
                fields.withObject("/items/2").put("imageUrl", shopUrl + "/picture.png");
            });
            sale.post("/pause", null).expect(200);
            eventually(() -> assertThat(failures(sale))
                    .containsExactly("paused", "missing_picture", "no_login_url", "no_checkout_url", "webhook_error"));
            assertThat(sale.get("/preflight").json().findValuesAsString("detail"))
                    .contains("/media/nothing.png, /assets/../openapi.yaml", "HTTP 500");
            assertThat(asked).containsOnly("/hook");
        } finally {
            shop.stop(0);
        }
    }

    @Test
    void aVoucherNeedsNoCheckoutAndAPictureElsewhereIsNotJudged() {
        TestSale sale = site.sale(
                1,
                fields -> fields.put("price", 0)
                        .put("loginUrl", "https://shop.example/login")
                        .put("imageUrl", "https://shop.example/a.png"));
        eventually(() -> assertThat(failures(sale)).isEmpty());
        assertThat(sale.get("/preflight").json().findValuesAsString("cause")).containsExactly("picture_elsewhere");
    }

    private static List<String> failures(TestSale sale) {
        JsonNode verdict = sale.get("/preflight").json();
        List<String> causes = verdict.path("checks")
                .valueStream()
                .filter(check -> check.path("result").asString().equals("failed"))
                .map(check -> check.path("cause").asString())
                .toList();
        assertThat(verdict.path("ok").asBoolean()).isEqualTo(causes.isEmpty());
        return causes;
    }
}
