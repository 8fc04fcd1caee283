package dev.flashgate.e2e;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EligibilityIT {
    private final Site site = Site.shared();

    private Reply upload(TestSale sale, String file) {
        return Site.decided(() -> site.admin("PUT", "/admin/sales/" + sale.id() + "/eligibility", file));
    }

    @Test
    void onlyListedBuyersTakePartAndOthersStopAtTheEdge(@TempDir Path folder) throws IOException {
        TestSale sale = site.sale(10);
        String early = sale.win("early");
        Path file = Files.writeString(
                folder.resolve("members.csv"), "\uFEFFMembers\r\nName;Card\r\nA;a1\r\n;\r\nB;王2\r\nA;a1\r\n");
        assertThat(Cli.operate(site, "eligibility", "upload", sale.id(), file.toString(), "--column", "card", "--json")
                        .json()
                        .toString())
                .isEqualTo("{\"buyers\":2,\"repeats\":1,\"column\":\"Card\"}");

        long forwarded = site.claimsForwarded();
        assertThat(sale.buy("A1").verdict()).isEqualTo("403 not_eligible");
        assertThat(site.claimsForwarded()).isEqualTo(forwarded);
        sale.win("王2");
        assertThat(sale.win("early")).isEqualTo(early);
        assertThat(sale.get("").get("eligibleBuyers")).isEqualTo("2");

        site.admin("DELETE", "/admin/sales/" + sale.id() + "/eligibility", null).expect(200);
        sale.win("A1");
        sale.assertSound();
    }

    @Test
    void aRefusedUploadChangesNothingAndANewOneReplacesTheOld() {
        TestSale draw = site.sale(1, fields -> fields.put("mode", "draw"));
        upload(draw, "1\n2\n").expect(200);
        String many = IntStream.range(3, 9003).mapToObj(n -> n + "\n").collect(joining());
        assertThat(upload(draw, many + "1.23457E+18\n").get("detail"))
                .startsWith("line 9001: 1.23457E+18 has been rounded");
        assertThat(Stream.of("1", "3").map(buyer -> draw.enter(buyer).status())).containsExactly(201, 403);

        assertThat(upload(draw, many).get("buyers")).isEqualTo("9000");
        assertThat(Stream.of("1", "2", "9002").map(buyer -> draw.enter(buyer).status()))
                .containsExactly(200, 403, 201);
        assertThat(site.sql("SELECT COUNT(*) FROM eligible_buyers JOIN sales USING (sale_no) WHERE id = ?", draw.id()))
                .containsExactly("9000");
    }

    @ParameterizedTest
    @ValueSource(strings = {"eligible", "*"})
    void theListSurvivesALossInRedis(String lost) {
        TestSale sale = site.sale(5);
        upload(sale, "old").expect(200);
        upload(sale, "in").expect(200);
        site.redis(redis -> redis.del(redis.keys(sale.key(lost)).toArray(String[]::new)));
        assertThat(sale.buy("old").verdict()).isEqualTo("403 not_eligible");
        sale.win("in");
    }

    @Test
    void mysqlRefusesAnOutsiderWhomRedisLetsThrough() {
        TestSale sale = site.sale(5);
        upload(sale, "in").expect(200);
        site.redis(redis -> redis.hdel(sale.key("state"), "eligible"));
        assertThat(Site.atOnce(2, n -> sale.buy(n == 0 ? "out" : "in").status() == 403))
                .containsExactly(true, false);
        sale.assertSound();
    }
}
