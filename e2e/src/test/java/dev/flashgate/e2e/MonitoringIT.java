package dev.flashgate.e2e;

import static dev.flashgate.e2e.Site.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.base.Project;
import dev.flashgate.stack.Layout;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class MonitoringIT {
    private final Site site = Site.shared();

    @Test
    void theLiveViewHasTheEdgesRefusalsTheStockAndTheBacklogs() throws Throwable {
        TestSale sale = site.sale(
                2,
                fields ->
                        fields.put("webhookUrl", Layout.url(site.stack.layout().sparePort())));
        site.pay(sale.win("a"));
        sale.withClaimsBlocked(() -> {
            sale.click("b");
            eventually(() -> assertThat(
                            sale.get("/live").json().path("oldestPendingMillis").asInt())
                    .isGreaterThan(1000));
        });
        sale.winAtLast("b");
        Site.atOnce(7, n -> sale.click("late-" + n).expect(409));
        site.buyers("POST", "/api/sales/" + sale.id() + "/orders", "forged").expect(401);

        eventually(() -> {
            JsonNode live = sale.get("/live").json();
            assertThat(live.findValues("all_held").stream()
                            .mapToInt(JsonNode::asInt)
                            .sum())
                    .isEqualTo(7);
            assertThat(live.findValues("unauthorized")).hasSize(1);
            assertThat(live.findValues("p99Millis")).anyMatch(millis -> millis.asInt() >= 2000);
            assertThat(live.findValues("units").getLast().toString())
                    .isEqualTo("{\"free\":0,\"held\":1,\"confirmed\":1}");
            assertThat(live.path("webhooks").toString()).isEqualTo("{\"unsent\":0,\"failed\":3}");
        });
    }

    @Test
    void everyMetricThatAnAlertUsesIsServedOnTheOperatorSideOnly() throws IOException {
        TestSale sale = site.sale(3);
        sale.win("a");
        // The replicas' metrics are checked on the cluster.
        List<String> used = Pattern.compile("flashgate_(?!replica)\\w+")
                .matcher(Files.readString(Project.file("monitoring/alerts.yml")))
                .results()
                .map(MatchResult::group)
                .toList();
        eventually(() -> assertThat(site.admin("GET", "/admin/metrics", null).text()
                        + site.admin("GET", "/admin/edge/metrics", null).text())
                .contains(used)
                .contains(
                        "flashgate_sale_units{sale=\"" + sale.id() + "\",state=\"free\"} 2", "jvm_memory_used_bytes"));

        assertThat(List.of("/metrics", "/admin/sales/demo/live", "/readyz", "/console/"))
                .allMatch(path -> site.buyers("GET", path, site.keys.adminKey()).status() == 404);
        assertThat(Site.send("GET", site.keys.adminUrl() + "/admin/metrics", null, "")
                        .status())
                .isEqualTo(401);
    }

    @Test
    void withoutRedisItIsAliveButNotReadyAndNoLogHasASecret() throws Throwable {
        TestSale sale = site.sale(1);
        String order = sale.win("a");
        String token = site.token("a");
        Function<String, Integer> probe =
                path -> Site.send("GET", site.keys.adminUrl() + path, null, "").status();
        assertThat(probe.apply("/readyz")).isEqualTo(200);
        site.without("redis-1", () -> {
            assertThat(List.of(probe.apply("/healthz"), probe.apply("/readyz"))).containsExactly(200, 503);
            assertThat(site.admin("GET", "/admin/metrics", null).text())
                    .contains("flashgate_store_up{store=\"redis\"} 0");
            assertThat(sale.get("/live").get("redisUp")).isEqualTo("false");
            site.buyers("POST", "/api/sales/" + sale.id() + "/orders", token).expect(503);
            site.without(
                    "backend-1",
                    () -> site.buyers("GET", "/api/orders/" + order, token).expect(503));
        });

        var secrets = new ArrayList<>(List.of(token));
        Stream.of(
                        "admin-key",
                        "read-key",
                        "edge-secret",
                        "token-secrets",
                        "webhook-secret",
                        "redis.password",
                        "mysql.password",
                        "mysql.root-password")
                .forEach(name -> secrets.add(site.stack.settings().require(name)));
        assertThat(site.stack.daemons())
                .allSatisfy(server -> assertThat(server.folder().resolve("output.log"))
                        .content(StandardCharsets.ISO_8859_1)
                        .doesNotContain(secrets));
    }
}
