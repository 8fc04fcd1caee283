package dev.flashgate.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportsIT {
    private final Site site = Site.shared();

    private List<String> search(String text) {
        return site.admin("GET", "/admin/search?q=" + URLEncoder.encode(text, UTF_8), null)
                .expect(200)
                .json()
                .valueStream()
                .map(found -> found.path("matchedBy").asString() + " "
                        + found.path("orderId").asString())
                .toList();
    }

    @Test
    void searchFindsLiveAndLapsedOrdersByEachOfTheirNames() {
        String buyer = "O'Neil 王 %" + UUID.randomUUID();
        TestSale sale = site.sale(1);
        String lapsed = sale.win(buyer);
        site.cancel(buyer, lapsed).expect(200);
        String paid = sale.win(buyer);
        String elsewhere = site.sale(1).win(buyer);
        site.pay(paid, "ch/" + paid, TestSale.PRICE);

        assertThat(search(buyer)).containsExactly("userId " + elsewhere, "userId " + paid, "userId " + lapsed);
        assertThat(search(" " + lapsed + "\t")).containsExactly("orderId " + lapsed);
        assertThat(search(site.order(paid).get("orderNumber").toLowerCase(Locale.ROOT)))
                .containsExactly("orderNumber " + paid);
        assertThat(search("ch/" + paid)).containsExactly("paymentId " + paid);
        assertThat(List.of("0", "%", "99999999999999999999", buyer.toUpperCase(Locale.ROOT)))
                .allMatch(text -> search(text).isEmpty());
    }

    @Test
    void theExportKeepsEveryValueAsText() {
        TestSale sale = site.sale(5);
        String paid = sale.win("王小明");
        site.pay(paid, "=1+1", TestSale.PRICE);
        String formula = sale.win("=HYPERLINK(\"x\",\"y\")");
        site.cancel("9007199254740993001", sale.win("9007199254740993001"));

        Reply csv = sale.get("/orders.csv");
        assertThat(csv.text())
                .startsWith("\uFEFForder_id,user_id,state,")
                .hasLineCount(4)
                .containsPattern("\n\t" + paid + ",王小明,confirmed,T-\\d+,'=1\\+1,1999,USD,20\\S+Z,")
                .contains(
                        "\t" + formula + ",\"'=HYPERLINK(\"\"x\"\",\"\"y\"\")\",held,",
                        ",\t9007199254740993001,cancelled,");
        assertThat(sale.get("/orders.csv?raw=true").text())
                .startsWith("order_id,")
                .contains("\n" + paid + ",王小明,", ",=1+1,")
                .doesNotContain("\t");
    }

    @Test
    void anExportThatFailsMidwayLeavesNoFile(@TempDir Path folder) throws Throwable {
        TestSale sale = site.sale(6000);
        String saleNo =
                site.sql("SELECT sale_no FROM sales WHERE id = ?", sale.id()).getFirst();
        site.sql("UPDATE orders SET user_id = order_id, state = 'expired', held_at = NOW() WHERE sale_no = " + saleNo);
        Path file = folder.resolve("orders.csv");
        Cli.operate(site, "report", "orders", sale.id(), file.toString()).succeeded();
        assertThat(Files.readAllLines(file)).hasSize(6001);
        Files.delete(file);

        // The export has 400,000 pages to go when MySQL dies.
        site.sql("UPDATE sales SET units_made = 2000000000 WHERE sale_no = " + saleNo);
        var export =
                CompletableFuture.supplyAsync(() -> Cli.operate(site, "report", "orders", sale.id(), file.toString()));
        Site.eventually(() -> assertThat(folder.toFile().listFiles()).anyMatch(partial -> partial.length() > 0));
        site.without("mysql-1", export::join);
        assertThat(export.join().exit()).isOne();
        assertThat(export.join().err()).contains("broke off");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void theReadKeyReadsAndChangesNothing() {
        TestSale sale = site.sale(1);
        String order = sale.win("a");
        BiFunction<String, String, Reply> reader =
                (method, path) -> Site.send(method, site.keys.adminUrl() + path, site.keys.readKey(), "");

        assertThat(reader.apply("GET", "/admin/session").get("readOnly")).isEqualTo("true");
        assertThat(site.admin("GET", "/admin/session", null).get("readOnly")).isEqualTo("false");
        assertThat(List.of("/admin/orders/" + order, "/admin/edge/metrics", "/admin/metrics"))
                .allMatch(path -> reader.apply("GET", path).status() == 200);
        ApiDescription.SPEC.path("paths").properties().stream()
                .filter(path -> path.getKey().startsWith("/admin/"))
                .forEach(path -> Stream.of("post", "patch", "put", "delete")
                        .filter(path.getValue()::has)
                        .forEach(method -> assertThat(reader.apply(
                                                method.toUpperCase(Locale.ROOT),
                                                path.getKey()
                                                        .replace("{sale}", sale.id())
                                                        .replaceAll("\\{\\w+}", order))
                                        .verdict())
                                .as(path.getKey())
                                .isEqualTo("403 forbidden")));
        assertThat(Site.send("GET", site.keys.adminUrl() + "/console/lib/..;/..;/admin/sales", null, "")
                        .text())
                .doesNotContain(sale.id());
    }
}
