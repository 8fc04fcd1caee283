package dev.flashgate.e2e;

import static dev.flashgate.e2e.Site.atOnce;
import static dev.flashgate.e2e.Site.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.flashgate.client.DrawCheck;
import java.sql.Connection;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class DrawIT {
    private final Site site = Site.shared();

    private TestSale draw(int stock) {
        return site.sale(stock, fields -> fields.put("mode", "draw"));
    }

    private List<String> list(TestSale draw, String name) {
        var reply = new AtomicReference<Reply>();
        eventually(() -> reply.updateAndGet(
                        _ -> site.buyers("GET", "/api/sales/" + draw.id() + "/draw/" + name + ".txt", null))
                .expect(200));
        return reply.get().text().lines().toList();
    }

    private static List<String> byRank(TestSale draw, int buyers) {
        return IntStream.range(0, buyers)
                .mapToObj(n -> "buyer-" + n)
                .sorted(Comparator.comparingInt(
                        buyer -> draw.standing(buyer).json().path("rank").asInt()))
                .toList();
    }

    @Test
    void theBestRanksWinAndReturnedUnitsGoDownTheLine() {
        TestSale draw = draw(2);
        String seedHash = draw.get("/draw").get("seedHash");
        List<Reply> entries = atOnce(12, n -> draw.enter("buyer-" + n / 2));
        assertThat(entries)
                .allMatch(entry -> entry.status() < 300)
                .filteredOn(entry -> entry.status() == 201)
                .hasSizeLessThanOrEqualTo(6);
        long forwarded = site.claimsForwarded();
        draw.enter("buyer-0").expect(200);
        assertThat(draw.buy("buyer-0").verdict()).isEqualTo("409 by_draw");
        assertThat(site.claimsForwarded()).isEqualTo(forwarded);
        assertThat(draw.standing("buyer-0").get("state")).isEqualTo("entered");
        assertThat(draw.standing("nobody").verdict()).isEqualTo("404 no_such_entry");
        assertThat(draw.get("/draw").json().has("seed")).isFalse();

        draw.closeEntries();
        eventually(() -> assertThat(draw.counts()).isEqualTo("2 0 2 0"));
        assertThat(draw.enter("late").verdict()).isEqualTo("410 ended");
        draw.enter("buyer-0").expect(200);
        List<String> ranked = byRank(draw, 6);
        assertThat(ranked.stream().map(draw::standing).map(mine -> mine.get("state") + mine.get("place")))
                .containsExactly("won", "won", "waiting1", "waiting2", "waiting3", "waiting4");
        String first = draw.standing(ranked.get(0)).get("orderId");
        assertThat(draw.orderOf(ranked.get(0))).isEqualTo(first);

        site.cancel(ranked.get(0), first).expect(200);
        draw.changeStock(1, "one more").expect(200);
        eventually(() -> assertThat(draw.liveRows())
                .map(row -> row.split("=", 2)[0])
                .containsExactlyInAnyOrderElementsOf(ranked.subList(1, 4)));
        assertThat(draw.events().stream()
                        .filter(event -> event.path("type").asString().equals("order.held"))
                        .map(event -> event.at("/data/userId").asString()))
                .containsExactlyElementsOf(ranked.subList(0, 4));

        draw.post("/end", null).expect(200);
        site.cancel(ranked.get(1), draw.orderOf(ranked.get(1))).expect(200);
        assertThat(draw.standing(ranked.get(4)).get("state")).isEqualTo("lost");
        assertThat(draw.buy(ranked.get(4)).verdict()).isEqualTo("410 ended");
        draw.assertSound();

        String page = site.keys.publicUrl() + "/s/" + draw.id() + "/";
        assertThat(Cli.flashgate(
                                "verify-draw",
                                page,
                                "--seed-hash",
                                seedHash,
                                "--ticket",
                                draw.standing(ranked.get(4)).get("ticket"))
                        .succeeded()
                        .out())
                .containsPattern("your rank +5");
        assertThat(Cli.flashgate("verify-draw", page, "--ticket", "0".repeat(32))
                        .err())
                .contains("your ticket is not in it");
        assertThat(draw.counts()).isEqualTo("3 1 2 0");
    }

    @Test
    void mysqlRefusesABuyThatRedisLetsIntoADraw() {
        TestSale draw = draw(1);
        site.redis(redis -> redis.hdel(draw.key("state"), "entrants"));
        assertThat(draw.buy("quick").verdict()).isEqualTo("409 by_draw");
        assertThat(draw.liveRows()).isEmpty();
        assertThat(site.sale(1).enter("a").verdict()).isEqualTo("409 not_a_draw");
    }

    @Test
    void theOutsideValueComesAfterTheTicketsAndTamperingIsFound() {
        TestSale draw = site.sale(1, fields -> fields.put("mode", "draw").put("beacon", "Friday's lottery numbers"));
        atOnce(20, n -> draw.enter("buyer-" + n));
        assertThat(draw.post("/draw/beacon", Map.of("value", "too early")).verdict())
                .isEqualTo("409 not_awaiting_beacon");
        draw.closeEntries();
        List<String> tickets = list(draw, "tickets");
        assertThat(draw.get("/draw").json().propertyNames())
                .contains("ticketsHash")
                .doesNotContain("seed");
        draw.post("/draw/beacon", Map.of("value", "4 8 15")).expect(200);
        assertThat(draw.post("/draw/beacon", Map.of("value", "4 8 16")).verdict())
                .isEqualTo("409 not_awaiting_beacon");
        List<String> ranking = list(draw, "ranking");
        ObjectNode facts = (ObjectNode) draw.get("/draw").json();
        assertThat(facts + " " + tickets).doesNotContain("buyer-");
        assertThat(new DrawCheck(facts).verify(tickets.stream(), ranking.stream(), ranking.get(2), _ -> {}))
                .hasValue(3);

        List<String> swapped = new ArrayList<>(ranking);
        Collections.swap(swapped, 0, 1);
        List<String> replaced = new ArrayList<>(tickets);
        replaced.set(0, "0".repeat(32));
        assertRejected(facts.deepCopy().put("seed", "f".repeat(64)), tickets, ranking, "the seed");
        assertRejected(facts.deepCopy().put("beaconValue", "4 8 16"), tickets, ranking, "of the ranking");
        assertRejected(facts, tickets, swapped, "line 2 of the ranking");
        assertRejected(facts, replaced, ranking, "published hash");
        assertRejected(facts, tickets, ranking.subList(1, 20), "19 lines");
        assertRejected(
                facts.deepCopy().put("ticketsHash", sha256(String.join("\n", replaced) + "\n")),
                replaced,
                ranking,
                "other tickets");
    }

    private static void assertRejected(JsonNode facts, List<String> tickets, List<String> ranking, String cause) {
        assertThatThrownBy(() -> new DrawCheck(facts).verify(tickets.stream(), ranking.stream(), "", _ -> {}))
                .hasMessageContaining(cause);
    }

    private String sha256(String text) {
        return site.sql("SELECT SHA2(?, 256)", text).getFirst();
    }

    @Test
    void anInterruptedDrawResumesToTheSameResult() throws Throwable {
        TestSale draw = draw(1200);
        String saleNo =
                site.sql("SELECT sale_no FROM sales WHERE id = ?", draw.id()).getFirst();
        site.sendToBackend(
                "entries",
                draw,
                IntStream.range(0, 2500).mapToObj(n -> "buyer-" + n).toList());

        // The lock stops the allotment in its second batch, and the backend dies there.
        try (Connection blocker = site.stack.mysql().connect();
                var statement = blocker.createStatement()) {
            blocker.setAutoCommit(false);
            statement.execute("SELECT * FROM orders WHERE sale_no = " + saleNo
                    + " AND unit_no = 700 AND generation = 0 FOR UPDATE");
            draw.closeEntries();
            eventually(() -> assertThat(draw.counts()).isEqualTo("1200 700 500 0"));
            site.stack.daemon("backend-1").kill();
        }
        String ranking = "SELECT MD5(tickets) FROM draw_pages WHERE sale_no = " + saleNo + " ORDER BY list, page_no";
        List<String> before = site.sql(ranking);
        // As if it had also died halfway through each list.
        site.sql("DELETE FROM draw_pages WHERE page_no > 0 AND sale_no = " + saleNo);
        site.sql("UPDATE draws SET step = 'closed' WHERE sale_no = " + saleNo);
        site.redis(redis -> redis.del(draw.key("entrants")));
        site.stack.up(_ -> {});

        eventually(() -> assertThat(draw.counts()).isEqualTo("1200 0 1200 0"));
        assertThat(site.sql(ranking)).hasSize(6).isEqualTo(before);
        draw.enter("buyer-2499").expect(200);
        assertThat(list(draw, "ranking").indexOf(draw.standing("buyer-7").get("ticket")) + 1)
                .isEqualTo(draw.standing("buyer-7").json().path("rank").asInt());
        draw.assertSound();

        String reverseSeed = "UPDATE draws SET seed = REVERSE(seed) WHERE sale_no = " + saleNo;
        site.sql(reverseSeed);
        assertThat(draw.get("/audit")
                        .json()
                        .at("/promises/draw/breaches/winnersOutOfRank")
                        .asInt())
                .isPositive();
        site.sql(reverseSeed); // other tests look these buyers up across all sales
    }

    @Test
    void arrivingEarlyIsNoAdvantage() {
        int draws = 40;
        int groups = 5;
        int perGroup = 40;
        int stock = 50;
        var wins = new int[groups];
        List<TestSale> sales = atOnce(draws, _ -> draw(stock));
        for (int seed = 0; seed < draws; seed++) {
            TestSale draw = sales.get(seed);
            // Fixed secrets, so that the test gives the same figure each time.
            site.sql(
                    "UPDATE draws JOIN sales USING (sale_no) SET seed = SHA2(?, 256), ticket_key = SHA2(?, 256) WHERE id = ?",
                    "seed " + seed,
                    "key " + seed,
                    draw.id());
            for (int group = 0; group < groups; group++) {
                int arrival = group;
                site.sendToBackend(
                        "entries",
                        draw,
                        IntStream.range(0, perGroup)
                                .mapToObj(n -> arrival + "-" + n)
                                .toList());
            }
            draw.closeEntries();
        }
        for (TestSale draw : sales) {
            eventually(() -> assertThat(draw.liveRows()).hasSize(stock));
            draw.liveRows().forEach(row -> wins[row.charAt(0) - '0']++);
        }

        // Winners are drawn without replacement, which narrows the spread by the last factor.
        double expected = (double) draws * stock / groups;
        double entries = groups * perGroup;
        double chiSquared = IntStream.of(wins)
                        .mapToDouble(count -> Math.pow(count - expected, 2) / expected)
                        .sum()
                * (entries - 1)
                / (entries - stock);
        System.out.printf("Wins by order of arrival: %s, chi-squared %.2f%n", Arrays.toString(wins), chiSquared);
        assertThat(chiSquared).as("4 degrees of freedom, at the 1%% level").isLessThan(13.28);
    }

    @Test
    void entrantsWhomALaterListLeavesOutArePassedOverAndToldWhy() {
        TestSale draw = site.sale(2, fields -> fields.put("mode", "draw"));
        assertThat(draw.get("").get("holdSeconds")).isEqualTo("86400");
        site.sendToBackend(
                "entries",
                draw,
                IntStream.range(0, 2500).mapToObj(n -> "buyer-" + n).toList());
        List<String> members = List.of("buyer-7", "buyer-1007", "buyer-2007");
        site.admin("PUT", "/admin/sales/" + draw.id() + "/eligibility", String.join("\n", members))
                .expect(200);
        draw.closeEntries();
        eventually(() -> assertThat(draw.counts()).isEqualTo("2 0 2 0"));

        assertThat(members.stream()
                        .map(draw::standing)
                        .sorted(Comparator.comparingInt(
                                standing -> standing.json().path("rank").asInt())))
                .map(standing -> standing.get("state"))
                .containsExactly("won", "won", "waiting");
        assertThat(Stream.of("state", "reason").map(draw.standing("buyer-8")::get))
                .containsExactly("lost", "not_eligible");
        JsonNode record = draw.get("/draw").json();
        assertThat(record.path("passedOver").asInt())
                .isEqualTo(record.path("offered").asInt() - 2);
        draw.assertSound();
    }
}
