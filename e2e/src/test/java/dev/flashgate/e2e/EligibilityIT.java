package dev.flashgate.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.stack.StackFile;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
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
                .isEqualTo("""
{"dryRun":false,"buyers":2,"repeats":1,"column":"Card","sample":["a1","王2"],"skipped":{"withoutId":0,"guests":0,"totals":0}}""");

        long forwarded = site.claimsForwarded();
        assertThat(sale.buy("A1").verdict()).isEqualTo("403 not_eligible");
        assertThat(site.claimsForwarded()).isEqualTo(forwarded);
        sale.win("王2");
        assertThat(sale.orderOf("early")).isEqualTo(early);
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
        assertThat(storedIds(draw)).isEqualTo(9000);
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

    @Test
    void aDoubtfulColumnIsChosenInTheCallersOwnWords(@TempDir Path folder) throws IOException {
        TestSale sale = site.sale(5);
        String export = "id,Card\n1,a1\n2,\n3,0\n4,b2\nTotal,2\n";
        assertThat(upload(sale, export).expect(400).get("detail")).contains("?column=", "\"id\" (1), \"Card\" (a1)");

        String file = Files.writeString(folder.resolve("members.csv"), export).toString();
        assertThat(Cli.operate(site, "eligibility", "upload", sale.id(), file).err())
                .contains("--column HEADING", "\"Card\"")
                .doesNotContain("?column");
        assertThat(Cli.operate(site, "eligibility", "upload", sale.id(), file, "--column", "card")
                        .succeeded()
                        .out())
                .containsSubsequence("Card", "a1", "b2", "withoutId=1  guests=1  totals=1");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anAddressMatchesInAnyLetterCaseAndNoOtherIdDoes(boolean edgeChecks) {
        TestSale sale = site.sale(10);
        assertThat(upload(sale, "Ann@Shop.com\nann@shop.com\nÉva@Shop.com\nk@shop.com\nbo@home\na@b@c.de\ncy\n")
                        .get("repeats"))
                .isEqualTo("1");
        if (!edgeChecks) {
            site.redis(redis -> redis.hdel(sale.key("state"), "eligible"));
        }
        long forwarded = site.claimsForwarded();
        List<String> outsiders =
                List.of("Bo@home", "A@b@c.de", "Cy", "éva@shop.com", "\u212A@shop.com", "Dee@Shop.com");
        assertThat(outsiders).allMatch(buyer -> sale.buy(buyer).verdict().equals("403 not_eligible"));
        assertThat(site.claimsForwarded() > forwarded).isEqualTo(!edgeChecks);

        assertThat(Stream.of("ann@shop.com", "ANN@shop.COM", "ÉVA@SHOP.COM").map(sale::win))
                .doesNotHaveDuplicates();
        sale.assertSound();
    }

    @Test
    void anAddressThatWasStoredWithCapitalsStillMatches() {
        TestSale sale = site.sale(5);
        upload(sale, "ann@shop.com").expect(200);
        site.sql(
                "UPDATE eligible_buyers JOIN sales USING (sale_no) SET user_id = 'Ann@Shop.com' WHERE id = ?",
                sale.id());
        Site.eventually(() -> assertThat(sale.buy("bo").status()).isEqualTo(403));
        site.redis(redis -> redis.eval(
                "redis.call('DEL', KEYS[1]) return redis.call('SADD', KEYS[1], 'Ann@Shop.com')",
                1,
                sale.key("eligible")));
        sale.win("Ann@Shop.com");
    }

    @Test
    void aListThatIsStillBeingStoredAtTheCloseNeverComesIntoForce() {
        TestSale draw = site.sale(1, fields -> fields.put("mode", "draw"));
        upload(draw, "early").expect(200);
        String many = IntStream.range(1, 500_000).mapToObj(n -> n + "\n").collect(joining());
        var late = CompletableFuture.supplyAsync(() -> upload(draw, many));
        Site.eventually(() -> assertThat(storedIds(draw)).isGreaterThan(1));
        draw.closeEntries();
        assertThat(late.join().verdict()).isEqualTo("409 ended");
        assertThat(draw.get("").get("eligibleBuyers")).isEqualTo("1");
        assertThat(storedIds(draw)).isOne();
    }

    @Test
    void unfinishedUploadsAreFewAndLeaveNothingBehind() throws Throwable {
        TestSale sale = site.sale(5);
        upload(sale, "early").expect(200);
        var callers = new ArrayList<Socket>();
        try {
            for (int i = 0; i < 4; i++) {
                callers.add(beginUpload(sale));
            }
            Site.eventually(() -> assertThat(filesOfUploads()).hasSize(4));
            assertThat(site.admin("PUT", "/admin/sales/" + sale.id() + "/eligibility", "fifth")
                            .verdict())
                    .isEqualTo("503 busy");

            callers.getFirst().close();
            Site.eventually(() -> assertThat(filesOfUploads()).hasSize(3));
            List<Path> files = filesOfUploads();
            site.without("backend-1", () -> assertThat(files).noneMatch(Files::exists));
        } finally {
            for (Socket caller : callers) {
                caller.close();
            }
        }
        sale.win("early");
    }

    private int storedIds(TestSale sale) {
        return Integer.parseInt(
                site.sql("SELECT COUNT(*) FROM eligible_buyers JOIN sales USING (sale_no) WHERE id = ?", sale.id())
                        .getFirst());
    }

    /** Sends the start of a list, and never its end. */
    private Socket beginUpload(TestSale sale) throws IOException {
        URI operatorPort = URI.create(site.keys.adminUrl());
        var socket = new Socket(operatorPort.getHost(), operatorPort.getPort());
        String head =
                "PUT /admin/sales/%s/eligibility HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer %s\r\nContent-Length: 1000000\r\n\r\n"
                        .formatted(sale.id(), site.keys.adminKey());
        socket.getOutputStream().write((head + "17\n".repeat(10_000)).getBytes(UTF_8));
        return socket;
    }

    /** Where the backend made the files that it has open for uploads. */
    private List<Path> filesOfUploads() throws IOException {
        long backend = StackFile.require(site.stack.folder()).processes().stream()
                .filter(member -> member.role().equals("backend"))
                .findFirst()
                .orElseThrow()
                .pid();
        var files = new ArrayList<Path>();
        try (var descriptors = Files.newDirectoryStream(Path.of("/proc/" + backend + "/fd"))) {
            for (Path descriptor : descriptors) {
                try {
                    files.add(Path.of(
                            Files.readSymbolicLink(descriptor).toString().replace(" (deleted)", "")));
                } catch (NoSuchFileException _) {
                    // It was closed meanwhile.
                }
            }
        }
        return files.stream()
                .filter(file -> file.toString().contains("flashgate-list"))
                .toList();
    }
}
