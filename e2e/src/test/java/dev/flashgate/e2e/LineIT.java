package dev.flashgate.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.base.Waiting;
import dev.flashgate.client.PublishedDraw;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Sales with a line. */
class LineIT {
    private final Site site = Site.shared();

    /** Lets so many join, opens the sale, and returns them by rank. */
    private List<String> shuffled(TestSale sale, int count) {
        List<String> buyers =
                IntStream.range(0, count).mapToObj(n -> "buyer-" + n).toList();
        site.sendToBackend("entries", sale, buyers);
        sale.openNow();
        Site.eventually(
                () -> assertThat(sale.standing(buyers.getFirst()).get("rank")).isNotEmpty());
        Map<String, Integer> ranks = buyers.stream()
                .collect(toMap(
                        buyer -> buyer,
                        buyer -> sale.standing(buyer).json().path("rank").asInt()));
        return buyers.stream().sorted(Comparator.comparing(ranks::get)).toList();
    }

    private int admitted(TestSale sale) {
        return sale.get("/draw").json().path("offered").asInt();
    }

    @Test
    void turnsGoByRankAndOnlyAsFarAsUnitsAreFree() {
        TestSale sale = site.line(2, _ -> {});
        String ticket = sale.enter("buyer-0").expect(201).get("ticket");
        sale.enter("buyer-0").expect(200);
        assertThat(sale.standing("buyer-0").text()).contains("entered", ticket).doesNotContain("rank");
        assertThat(sale.buy("buyer-0").verdict()).isEqualTo("409 not_started");
        List<String> line = shuffled(sale, 6);
        sale.enter("late").expect(201);

        assertThat(sale.awaitStanding(line.get(1), "admitted").get("turnEndsAt"))
                .isNotEmpty();
        assertThat(sale.standing("late").get("rank") + " "
                        + sale.standing("late").get("place"))
                .isEqualTo("7 5");
        long forwarded = site.claimsForwarded();
        assertThat(List.of(line.get(2), "late", "stranger"))
                .map(buyer -> sale.buy(buyer).verdict())
                .containsOnly("409 not_your_turn");
        assertThat(site.askBackend("claims", sale, Map.of("buyers", List.of(line.get(2))))
                        .get(0)
                        .asString())
                .isEqualTo("not_your_turn");

        String orderId = sale.win(line.get(1));
        Site.eventually(() -> assertThat(site.claimsForwarded()).isEqualTo(forwarded + 1));
        assertThat(sale.awaitStanding(line.get(1), "won").get("orderId")).isEqualTo(orderId);
        assertThat(admitted(sale)).isEqualTo(2);

        // A unit that comes back goes to the line, and so does a turn that is left or not used.
        site.cancel(line.get(1), orderId).expect(200);
        sale.awaitStanding(line.get(2), "admitted");
        assertThat(sale.buy(line.get(1)).verdict()).isEqualTo("409 not_your_turn");
        site.buyers("DELETE", "/api/sales/" + sale.id() + "/entries/mine", site.token(line.get(2)))
                .expect(200);
        sale.awaitStanding(line.get(2), "lost left");
        sale.awaitStanding(line.get(3), "admitted");
        sale.endOpenTurns();
        sale.awaitStanding(line.getFirst(), "lost turn_lapsed");
        sale.awaitStanding(line.get(5), "admitted");

        // Joining again is at the back, and moves nobody else. A lost Redis changes none of it.
        sale.enter(line.getFirst()).expect(201);
        List<String> everyone = Stream.concat(line.stream(), Stream.of("late")).toList();
        Function<String, JsonNode> told =
                buyer -> sale.standing(buyer).json().asObject().without("turnEndsAt");
        List<JsonNode> standings = everyone.stream().map(told).toList();
        assertThat(standings).map(each -> each.path("rank").asInt()).containsExactly(8, 2, 3, 4, 5, 6, 7);
        site.redis(redis -> redis.del(sale.key("state")));
        Site.eventually(() -> assertThat(sale.status()).isEqualTo("open"));
        assertThat(everyone).map(told).isEqualTo(standings);
        Site.eventually(() -> assertThat(everyone)
                .<JsonNode>map(buyer -> site.admin("GET", "/admin/buyers/" + buyer, null)
                        .json()
                        .at("/entries")
                        .valueStream()
                        .filter(entry -> entry.path("saleId").asString().equals(sale.id()))
                        .findAny()
                        .orElseThrow()
                        .asObject()
                        .without(List.of("saleId", "turnBeganAt", "turnEndedAt")))
                .as("by MySQL")
                .isEqualTo(standings));

        assertThat(new PublishedDraw(site.keys.publicUrl() + "/s/" + sale.id() + "/")
                        .verify(ticket)
                        .rank())
                .hasValue(line.indexOf("buyer-0") + 1);
        sale.assertSound();
    }

    @Test
    void withHalfOfTheLineGoneEveryUnitSells() {
        TestSale sale = site.line(8, fields -> fields.put("price", 0));
        List<String> line = shuffled(sale, 20);
        List<String> staying =
                IntStream.range(0, 10).mapToObj(n -> line.get(2 * n)).toList();
        sale.awaitStanding(line.get(7), "admitted");

        Site.eventually(() -> {
            int reached = admitted(sale);
            staying.stream().filter(buyer -> line.indexOf(buyer) < reached).forEach(sale::winAtLast);
            site.sql(
                    "UPDATE turns t JOIN sales USING (sale_no) SET ends_at_clock = 0 WHERE id = ? AND ? >= (SELECT COUNT(*) FROM line_places p WHERE p.sale_no = t.sale_no AND score <= last_score)",
                    sale.id(),
                    reached);
            assertThat(sale.counts()).isEqualTo("8 0 0 8");
        });

        assertThat(sale.liveRows()).map(row -> row.split("=", 2)[0]).hasSameElementsAs(staying.subList(0, 8));
        assertThat(sale.buy(staying.getLast()).verdict()).isEqualTo("410 sold_out");
        sale.assertSound();
    }

    @Test
    void noUnitWaitsForThoseWhoAreLongGone() {
        TestSale sale = site.line(1, _ -> {});
        List<String> line = shuffled(sale, 12);
        sale.awaitStanding(line.getFirst(), "admitted");
        site.redis(redis -> {
            line.subList(0, 10).forEach(buyer -> redis.hset(sale.key("places"), buyer, "1"));
            return redis.hset(sale.key("places").getBytes(UTF_8), new byte[] {-1}, "1".getBytes(UTF_8));
        });

        // They may only have had no way to ask, until the line has run steadily for a while.
        sale.endOpenTurns();
        Site.eventually(() -> assertThat(admitted(sale)).isEqualTo(2));
        Site.eventually(() -> {
            site.sql(
                    "UPDATE line_states JOIN sales USING (sale_no) SET steady_since = '2020-01-01' WHERE id = ?",
                    sale.id());
            site.sql(
                    "UPDATE turns t JOIN sales USING (sale_no) JOIN line_states USING (sale_no) SET ends_at_clock = 0 WHERE id = ? AND admitted < 11",
                    sale.id());
            assertThat(admitted(sale)).isEqualTo(11);
        });

        sale.awaitStanding(line.get(9), "admitted");
        assertThat(sale.standing(line.get(11)).get("place")).isEqualTo("1");
        sale.assertSound();
    }

    @Test
    void anOutageOfRedisUsesUpNoTurnAndTimeDoes() throws Throwable {
        TestSale sale = site.line(1, _ -> {});
        List<String> line = shuffled(sale, 3);
        sale.awaitStanding(line.getFirst(), "admitted");
        String clock =
                "SELECT UNIX_TIMESTAMP(beat_at) * 1000 - clock_millis FROM line_states JOIN sales USING (sale_no) WHERE id = ?";
        DoubleSupplier stoodStill =
                () -> Double.parseDouble(site.sql(clock, sale.id()).getFirst());
        double before = stoodStill.getAsDouble();

        site.frozen("redis-1", () -> Waiting.pause(Duration.ofSeconds(4)));

        Site.eventually(() -> assertThat(stoodStill.getAsDouble() - before).isGreaterThan(3000));
        sale.edit(Map.of("turnSeconds", 1)).expect(200);
        sale.endOpenTurns();
        sale.awaitStanding(line.get(2), "lost turn_lapsed");
    }

    @Test
    void thePaceHoldsBackALineAndADrawUntilItIsChanged() {
        TestSale queue = site.line(5, fields -> fields.put("releasePerMinute", 1));
        TestSale draw = site.sale(5, fields -> fields.put("mode", "draw").put("releasePerMinute", 1));
        site.sendToBackend("entries", draw, List.of("a", "b", "c", "d", "e", "f"));
        draw.closeEntries();
        shuffled(queue, 6);

        for (TestSale sale : List.of(queue, draw)) {
            Site.eventually(() -> assertThat(admitted(sale)).isEqualTo(1));
            sale.assertSound();
            assertThat(admitted(sale)).isEqualTo(1);
            sale.edit(Map.of("releasePerMinute", 6000)).expect(200);
            Site.eventually(() -> assertThat(admitted(sale)).isEqualTo(5));
        }
    }

    @Test
    void aFullLineSaysSo() {
        TestSale sale = site.line(1, _ -> {});
        site.sql("UPDATE line_states JOIN sales USING (sale_no) SET shuffled = 1999999 WHERE id = ?", sale.id());

        sale.enter("last").expect(201);

        assertThat(sale.enter("next").verdict()).isEqualTo("409 line_full");
        sale.enter("last").expect(200);
        sale.post("/end", null).expect(200);
    }
}
