package dev.flashgate.e2e;

import static dev.flashgate.e2e.Site.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.base.Json;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class RehearseIT {
    private final Site site = Site.shared();

    @TempDir
    Path reports;

    private Cli.Run rehearse(String scenario, TestSale original, String tokenSecret) {
        ProcessBuilder command = Cli.command(
                "rehearse",
                scenario,
                "--copy-of=" + original.id(),
                "--public-url=" + site.keys.publicUrl(),
                "--buyers=40",
                "--seconds=1",
                "--reports=" + reports,
                "--json");
        command.environment()
                .putAll(Map.of(
                        "FLASHGATE_ADMIN_URL", site.keys.adminUrl(),
                        "FLASHGATE_ADMIN_KEY", site.keys.adminKey(),
                        "FLASHGATE_TOKEN_SECRET", tokenSecret));
        return Cli.run(command);
    }

    @Test
    void aStampedeOnACopyPassesAndTheShopHearsNothingOfIt() throws Exception {
        try (var shop = new Receiver(site)) {
            TestSale original = site.sale(
                    10,
                    fields -> fields.put("webhookUrl", shop.url())
                            .put("loginUrl", shop.url())
                            .put("checkoutUrl", shop.url())
                            .put("delivery", "courier"));
            JsonNode verdict = rehearse("stampede", original, site.keys.tokenSecret())
                    .json()
                    .path(0);
            assertThat(verdict.path("passed").asBoolean()).isTrue();
            assertThat(Path.of(verdict.path("report").asString()))
                    .hasFileName("index.html")
                    .isNotEmptyFile();

            var copy = new TestSale(site, verdict.path("saleId").asString());
            assertThat(copy.get("").get("status")).isEqualTo("ended");
            assertThat(copy.get("").text()).doesNotContain(shop.url(), "courier");
            assertThat(copy.liveRows()).hasSize(10).allMatch(row -> row.startsWith("rehearsal-"));
            assertThat(original.counts()).isEqualTo("10 10 0 0");

            // A real order's event shows that the shop was listening.
            original.win("customer");
            eventually(() -> assertThat(shop.calls).isNotEmpty());
            assertThat(shop.calls)
                    .allMatch(call -> call.event().at("/data/userId").asString().equals("customer"));
        }
    }

    @Test
    void aCopyWithSizesSellsEachOfThem() {
        TestSale original = site.saleOfSizes(3, List.of(4, 12), _ -> {});

        JsonNode verdict =
                rehearse("sizes", original, site.keys.tokenSecret()).json().path(0);

        assertThat(new TestSale(site, verdict.path("saleId").asString()).countsByItem())
                .containsExactly("s 4 0 4 0", "m 12 0 12 0");
    }

    @Test
    void aRehearsalThatNobodyWinsFailsAndItsCopyIsEnded() {
        Cli.Run run = rehearse("clickers", site.sale(10), "not the deployment's token secret");
        assertThat(run.exit()).isEqualTo(1);
        JsonNode verdict = Json.MAPPER.readTree(run.out()).path(0);
        assertThat(verdict.path("findings").toString())
                .contains("{\"what\":\"buyers told that they won\",\"expected\":\"10\",\"found\":\"0\"}");
        assertThat(new TestSale(site, verdict.path("saleId").asString()).get("").get("status"))
                .isEqualTo("ended");
    }

    @Test
    void grabsAreRefusedWhereRealCouriersWork() {
        Cli.Run run = rehearse("grabs", site.sale(1), site.keys.tokenSecret());
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.err()).contains("only on a scratch stack");
    }
}
