package dev.flashgate.e2e;

import static dev.flashgate.e2e.Site.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.Period;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class CountingIT {
    private static final String KEYS = "fg:traffic:{site}:";
    private static final ZoneId ZONE = ZoneId.of("Asia/Shanghai");

    private final Site site = Site.shared();

    private record Visit(LocalDate day, String sale, String buyer) {}

    private void view(TestSale sale, String browser) {
        Site.send("GET", site.keys.publicUrl() + "/s/" + sale.id() + "/", null, "", "User-Agent", browser)
                .expect(200);
    }

    @Test
    void theFunnelRunsFromViewsToPaidOrders() throws IOException {
        TestSale sale = site.sale(2);
        List.of("one", "one", "two", "three").forEach(browser -> view(sale, browser));
        Files.delete(site.stack.folder().resolve("cdn/s/" + sale.id() + "/index.html"));
        view(sale, "rendered");
        site.pay(sale.win("a"));
        site.cancel("b", sale.win("b"));
        List.of("a", "A", "a ", "9".repeat(128)).forEach(sale::buy);

        eventually(() -> assertThat(sale.get("/report").json().path("traffic").toString())
                .isEqualTo("{\"views\":5,\"visitors\":4,\"buyers\":5}"));
        JsonNode orders = sale.get("/report").json().path("orders");
        assertThat(Stream.of("won", "paid", "cancelled", "expired")
                        .map(name -> orders.path(name).asInt()))
                .containsExactly(3, 1, 1, 0);
        assertThat(orders.path("secondsToSellOut").asDouble()).isPositive();
        assertThat(site.<Set<String>>redis(redis -> redis.keys(KEYS + "*:" + sale.id() + "*")))
                .isNotEmpty()
                .allMatch(key -> site.redis(redis -> redis.ttl(key)) > 0);
    }

    @Test
    void aFloodThatIsSentInPiecesIsCountedOnce() {
        TestSale sale = site.sale(1);
        view(sale, "one");
        Site.atOnce(
                30,
                thread -> IntStream.range(0, 100)
                        .mapToObj(n -> sale.buy("%064d%064d".formatted(thread + 1, n)))
                        .toList());
        eventually(() -> assertThat(sale.get("/report").json().path("traffic").toString())
                .isEqualTo("{\"views\":1,\"visitors\":1,\"buyers\":3000}"));
    }

    @Test
    void aBrokenCounterDoesNotStopSelling() {
        TestSale sale = site.sale(5);
        site.redis(redis -> redis.set(KEYS + "live:" + sale.id(), "not a stream"));
        assertThat(Site.atOnce(5, n -> sale.win("buyer-" + n))).doesNotHaveDuplicates();
        eventually(() -> assertThat(
                        sale.get("/report").json().at("/coverage/lastLossAt").asString(""))
                .isNotEmpty());
        site.redis(redis -> redis.del(KEYS + "live:" + sale.id()));
    }

    @Test
    void daysWeeksAndMonthsMatchAModel() throws Throwable {
        List<String> sales = List.of(site.sale(1).id(), site.sale(1).id());
        var random = new Random(1);
        var visits = new ArrayList<Visit>();
        LocalDate today = LocalDate.now(ZONE);
        site.frozen(
                "edge",
                () -> site.frozen("backend-1", () -> {
                    site.redis(redis -> redis.del(redis.keys(KEYS + "*").toArray(String[]::new)));
                    for (LocalDate day : today.minusDays(45)
                            .datesUntil(today)
                            .filter(_ -> random.nextInt(3) > 0)
                            .toList()) {
                        for (LocalTime time : List.of(LocalTime.MIN, LocalTime.MAX)) {
                            String sale = sales.get(random.nextInt(2));
                            List<String> buyers = random.ints(20, 0, 300)
                                    .mapToObj(n -> "buyer-" + n)
                                    .toList();
                            buyers.forEach(buyer -> visits.add(new Visit(day, sale, buyer)));
                            String item = day.atTime(time).atZone(ZONE).toEpochSecond() + " " + sale + " 20\u00FF"
                                    + String.join("\u00FF", buyers);
                            site.redis(redis -> redis.rpush(
                                    (KEYS + "queue").getBytes(UTF_8), item.getBytes(StandardCharsets.ISO_8859_1)));
                        }
                    }
                }));
        eventually(() -> assertThat(site.admin("GET", "/admin/traffic", null).get("counting"))
                .isEqualTo("false"));

        for (var by : Map.of("day", Period.ofDays(1), "week", Period.ofWeeks(1), "month", Period.ofMonths(1))
                .entrySet()) {
            JsonNode periods = site.admin(
                            "GET", "/admin/traffic?periods=50&sale=" + sales.getFirst() + "&by=" + by.getKey(), null)
                    .json()
                    .path("periods");
            assertThat(periods)
                    .hasSizeGreaterThan(2)
                    .allSatisfy(row -> assertMatches(row, by.getValue(), visits, sales.subList(0, 1)));
        }
        // Other tests' last clicks may fall on today.
        assertThat(site.admin("GET", "/admin/traffic?periods=40", null)
                        .json()
                        .path("periods")
                        .valueStream()
                        .skip(2))
                .allSatisfy(row -> assertMatches(row, Period.ofDays(1), visits, sales));
    }

    private static void assertMatches(JsonNode row, Period length, List<Visit> all, List<String> sales) {
        LocalDate start = LocalDate.parse(row.path("start").asString());
        List<String> within = all.stream()
                .filter(visit -> sales.contains(visit.sale)
                        && !visit.day.isBefore(start)
                        && visit.day.isBefore(start.plus(length)))
                .map(Visit::buyer)
                .toList();
        Set<String> earlier = all.stream()
                .filter(visit -> visit.day.isBefore(start))
                .map(Visit::buyer)
                .collect(toSet());
        assertThat(Stream.of("views", "buyers", "returningBuyers")
                        .map(name -> row.path(name).asLong()))
                .as("%s", row)
                .containsExactly(
                        (long) within.size(),
                        within.stream().distinct().count(),
                        within.stream().distinct().filter(earlier::contains).count());
    }

    @Test
    void buyerCountsStartAfreshAtTheirMemoryLimit() {
        TestSale sale = site.sale(1);
        String buyers =
                IntStream.range(0, 60_000).mapToObj(n -> "\u00FFmany-" + n).collect(joining());
        byte[] item = (Instant.now().getEpochSecond() + " " + sale.id() + " 7" + buyers)
                .getBytes(StandardCharsets.ISO_8859_1);
        site.redis(redis -> redis.rpush((KEYS + "queue").getBytes(UTF_8), item));
        eventually(() -> assertThat(sale.get("/report").json().path("traffic").toString())
                .isEqualTo("{\"views\":7,\"visitors\":0,\"buyers\":0}"));
    }
}
