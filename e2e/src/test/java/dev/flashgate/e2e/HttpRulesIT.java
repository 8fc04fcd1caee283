package dev.flashgate.e2e;

import static dev.flashgate.e2e.Site.send;
import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.stack.Layout;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What caches, clients and scrapers expect of any HTTP server. */
class HttpRulesIT {
    private final Site site = Site.shared();

    @Test
    void everyAnswerSaysWhetherItMayBeKept() {
        String draw = "/api/sales/"
                + site.sale(1, fields -> fields.put("mode", "draw")).id();
        for (String path : List.of(
                draw,
                draw + "/draw",
                draw + "/draw/tickets.txt",
                draw + "/entries/mine",
                "/api/sales/nothing/draw",
                "/api/orders/1",
                "/api/deliveries",
                "/s/nothing/",
                "/s/demo",
                "/assets/",
                "/media/nothing",
                "/healthz",
                "/")) {
            assertThat(site.buyers("GET", path, null).headers().allValues("Cache-Control"))
                    .as(path)
                    .containsExactly("no-store");
        }
        for (String path : List.of(
                "/",
                "/console",
                "/console/",
                "/console/nothing",
                "/console/lib/nothing",
                "/assets/sale.js",
                "/openapi.yaml",
                "/readyz",
                "/admin/sales",
                "/admin/nothing")) {
            assertThat(site.admin("GET", path, null).header("Cache-Control"))
                    .as(path)
                    .isIn("no-store", "no-cache");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            POST    | /api/sales/demo             | GET, HEAD
            GET     | /api/sales/demo/orders      | POST
            GET     | /api/orders/1/cancel        | POST
            OPTIONS | /api/orders/1               | GET
            GET     | /api/deliveries/1/grab      | POST
            POST    | /s/demo/                    | GET, HEAD
            POST    | /s/nothing/                 | GET, HEAD
            DELETE  | /assets/sale.js              | GET, HEAD
            TRACE   | /healthz                    | GET, HEAD, POST, PUT, PATCH, DELETE
            GET     | /admin/orders/1/payments    | POST
            POST    | /admin/edge/metrics         | GET
            POST    | /admin/log                  | GET
            HEAD    | /admin/sales                | GET, POST
            POST    | /console/                   | GET, HEAD
            POST    | /console/lib/uPlot.min.css  | GET, HEAD
            """)
    void aWrongMethodIsToldTheRightOnes(String method, String path, String allowed) {
        Reply reply = path.matches("/(admin|console)/.*")
                ? site.admin(method, path, null)
                : site.buyers(method, path, path.contains("deliveries") ? site.courierToken("a") : site.token("a"));
        assertThat(reply.expect(405).header("Allow")).isEqualTo(allowed);
    }

    @ParameterizedTest
    @CsvSource({"If-Match, \"other\"", "If-Unmodified-Since, 'Mon, 01 Jan 2001 00:00:00 GMT'", "Range, bytes=99999999-"
    })
    void conditionsAndRangesThatCannotBeMetAreIgnored(String header, String value) {
        String buyers = site.keys.publicUrl();
        String operator = site.keys.adminUrl();
        String draw = site.sale(1, fields -> fields.put("mode", "draw")).id();
        for (String url : List.of(
                buyers + "/s/" + draw + "/",
                buyers + "/assets/sale.js",
                buyers + "/couriers/",
                buyers + "/healthz",
                buyers + "/api/sales/" + draw,
                buyers + "/api/sales/" + draw + "/draw",
                operator + "/console/",
                operator + "/console/lib/uPlot.min.css",
                operator + "/assets/sale.js",
                operator + "/openapi.yaml",
                operator + "/healthz",
                operator + "/readyz")) {
            assertThat(send("GET", url, null, "", header, value).status())
                    .as(url)
                    .isEqualTo(200);
        }
        TestSale sale = site.sale(1);
        String payments = "/admin/orders/" + sale.win("a") + "/payments";
        send("POST", buyers + "/api/sales/" + sale.id() + "/orders", site.token("a"), "", header, value)
                .expect(200);
        site.admin(
                        "POST",
                        payments,
                        Map.of("paymentId", payments, "amount", TestSale.PRICE, "currency", "USD"),
                        header,
                        value)
                .expect(200);
    }

    @Test
    void aBackendsOwnPortNamesItsMethodsToo() {
        String backend =
                Layout.url(site.stack.daemon("backend-1").server().ports().getFirst());
        Reply reply = send(
                "GET", backend + "/internal/claims/demo", site.stack.settings().require("edge-secret"), "");
        assertThat(reply.expect(405).header("Allow")).isEqualTo("POST");
    }

    @Test
    void everyMetricOfTheEdgeIsDescribed() {
        site.sale(1).win("a");
        Site.eventually(() -> assertThat(metrics()).contains("click_seconds_count"));
        String metrics = metrics();
        assertThat(metrics.lines().filter(line -> !line.startsWith("#")))
                .map(line -> line.replaceAll("(_bucket|_count|_sum)?[{ ].*", ""))
                .allSatisfy(name -> assertThat(metrics).contains("# HELP " + name + " ", "# TYPE " + name + " "));
        assertThat(metrics).containsSubsequence("le=\"0.5\"", "le=\"2\"", "le=\"5\"", "le=\"+Inf\"");
    }

    private String metrics() {
        return site.admin("GET", "/admin/edge/metrics", null).text();
    }
}
