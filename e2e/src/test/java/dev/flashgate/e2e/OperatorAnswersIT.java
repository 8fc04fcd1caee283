package dev.flashgate.e2e;

import static dev.flashgate.e2e.Site.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.base.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What operators are told is what happened. */
class OperatorAnswersIT {
    private final Site site = Site.shared();

    @Test
    void withdrawingTheRestIsNoSellOut() {
        TestSale sale = site.saleOfSizes(1, List.of(3), _ -> {});
        sale.win("a", "?items=s");
        sale.changeStock(Map.of("delta", -2, "item", "s"), "less").expect(200);
        assertThat(sale.get("/report").text()).doesNotContain("soldOutAt", "secondsToSellOut");
        sale.changeStock(Map.of("delta", 1, "item", "s"), "more").expect(200);
        eventually(() -> assertThat(sale.status()).isEqualTo("open"));
        String last = sale.win("b", "?items=s");
        assertThat(sale.get("/report").json().findValuesAsString("soldOutAt"))
                .hasSize(2)
                .containsOnly(site.order(last).get("createdAt"));
    }

    @Test
    void aSaleThatIsEndedEarlyShowsWhen() {
        TestSale ended = site.sale(1, fields -> fields.put("collection", "ended-early"));
        TestSale backdated = site.sale(1);
        Reply planned = ended.get("");
        assertThat(planned.get("endedAt")).isEmpty();
        assertThat(planned.get("pageUrl")).isEqualTo(site.keys.publicUrl() + "/s/" + ended.id() + "/");

        Instant before = Instant.now().minusMillis(1);
        ended.post("/end", null).expect(200);
        backdated.edit(Map.of("endsAt", before.minusSeconds(30).toString())).expect(200);
        for (TestSale sale : List.of(ended, backdated)) {
            String endedAt = sale.get("").get("endedAt");
            assertThat(Instant.parse(endedAt)).isBetween(before, Instant.now());
            assertThat(sale.get("/report").get("endedAt")).isEqualTo(endedAt);
        }
        assertThat(ended.get("").get("endsAt")).isEqualTo(planned.get("endsAt"));
        assertThat(site.buyers("GET", "/api/collections/ended-early", null)
                        .json()
                        .findValuesAsString("endedAt"))
                .containsExactly(ended.get("").get("endedAt"));
    }

    @Test
    void anEditThatWouldOverwriteAColleaguesIsRefused() {
        TestSale sale = site.saleOfSizes(1, List.of(1, 2), _ -> {});
        JsonNode seen = sale.get("").json();
        sale.edit(Map.of("title", "Theirs", "sku", "THEIRS")).expect(200);

        Reply clash = sale.edit("""
                {"title": "Mine", "sku": "MINE", "price": 5, "expected": {"title": "A thing", "sku": null, "price": 1999}}""");
        assertThat(clash.verdict()).isEqualTo("409 changed_meanwhile");
        assertThat(clash.json().path("fields")).map(JsonNode::asString).containsExactly("title", "sku");
        assertThat(sale.get("").get("price")).isEqualTo("1999");

        ObjectNode edit = Json.MAPPER.createObjectNode().put("description", "Mine");
        edit.putObject("expected")
                .putNull("description")
                .putNull("attributes")
                .put(
                        "endsAt",
                        Instant.parse(seen.path("endsAt").asString())
                                .atOffset(ZoneOffset.ofHours(8))
                                .toString())
                .set("items", seen.path("items"));
        sale.edit(edit).expect(200);
        assertThat(sale.edit(edit).expect(200).get("title")).isEqualTo("Theirs");
        assertThat(site.admin("GET", "/admin/log?sale=" + sale.id(), null).text())
                .doesNotContain("expected");

        assertThat(sale.edit("{\"expected\": {\"titel\": 1}}").expect(400).get("field"))
                .isEqualTo("expected.titel");
        assertThat(sale.edit("{\"expected\": []}").expect(400).get("reason")).isEqualTo("not_an_object");
        assertThat(sale.edit("{\"attributes\": {\"Size\": \"S\", \"Size\": \"M\"}}")
                        .expect(400)
                        .get("detail"))
                .contains("Duplicate", "Size");
    }

    @Test
    void aDryRunTellsWhatTheUploadWillAndChangesNothing(@TempDir Path folder) throws IOException {
        TestSale sale = site.sale(1);
        String file = "user_id\nDry@shop.example\ndry@shop.example\ndry-2@shop.example\ndry-2@shop.example\n";
        Path saved = Files.writeString(folder.resolve("ids.csv"), file);
        ObjectNode listed = Cli.operate(
                        site, "eligibility", "upload", sale.id(), saved.toString(), "--dry-run", "--json")
                .json()
                .asObject();
        assertThat(listed.toString()).startsWith("{\"dryRun\":true,\"buyers\":2,\"repeats\":2,\"column\":\"user_id\"");
        assertThat(sale.get("").get("eligibleBuyers")).isEmpty();
        assertThat(site.admin("PUT", "/admin/sales/" + sale.id() + "/eligibility", file)
                        .json())
                .isEqualTo(listed.put("dryRun", false));

        site.admin("PUT", "/admin/blocked/dry-2@shop.example", null).expect(200);
        ObjectNode blocked = site.admin("POST", "/admin/blocked?dryRun=true", file)
                .expect(200)
                .json()
                .asObject();
        assertThat(blocked.toString()).contains("\"added\":2", "\"buyers\":3", "Dry@shop.example");
        assertThat(site.admin("POST", "/admin/blocked", file).json()).isEqualTo(blocked.put("dryRun", false));
        blocked.path("sample")
                .forEach(id -> site.admin("DELETE", "/admin/blocked/" + id.asString(), null)
                        .expect(200));
    }

    @Test
    void aJobIsFreedOnlyFromTheCourierThatTheOperatorSaw() {
        TestSale sale = site.sale(1, fields -> fields.put("delivery", "courier"));
        String order = sale.win("a");
        String job = "/admin/orders/" + order + "/job";
        Function<String, Reply> release = courier -> site.admin("POST", job + "/release", Map.of("courierId", courier));
        assertThat(site.admin("GET", job, null).verdict()).isEqualTo("404 no_such_job");
        site.pay(order);
        site.courier("vanished", order, "grab").expect(200);
        assertThat(site.admin("GET", job, null).text()).contains("taken", "vanished", "changedAt");

        assertThat(Cli.operate(site, "order", "release-job", order, "vanished")
                        .succeeded()
                        .out())
                .contains("open");
        assertThat(release.apply("vanished").expect(200).get("state")).isEqualTo("open");
        site.courier("next", order, "grab").expect(200);
        assertThat(release.apply("vanished").verdict()).isEqualTo("409 taken");
        site.courier("next", order, "delivered").expect(200);
        assertThat(release.apply("next").verdict()).isEqualTo("409 delivered");

        assertThat(site.sql("SELECT action FROM operator_log WHERE sale_id = ? ORDER BY id", sale.id()))
                .containsExactly("create", "release-job");
        assertThat(sale.events())
                .filteredOn(event -> event.path("type").asString().equals("delivery.released"))
                .map(event -> event.at("/data/courierId").asString())
                .containsExactly("vanished");
        sale.assertSound();
    }
}
