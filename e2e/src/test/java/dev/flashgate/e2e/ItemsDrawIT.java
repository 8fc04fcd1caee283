package dev.flashgate.e2e;

import static dev.flashgate.e2e.Site.atOnce;
import static dev.flashgate.e2e.Site.eventually;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Draws whose entries differ in what they ask for. */
class ItemsDrawIT {
    private final Site site = Site.shared();

    @Test
    void anEntryCanChangeUntilTheClose() {
        TestSale draw = site.saleOfSizes(2, List.of(2, 2), fields -> fields.put("mode", "draw"));
        assertThat(draw.enter("ann").verdict()).isEqualTo("400 invalid");
        draw.enter("ann", "?items=s").expect(201);
        draw.enter("ann", "?items=m:2").expect(200);
        draw.enter("ann").expect(200);
        assertThat(draw.standing("ann").json().at("/items/0/quantity").asInt()).isEqualTo(2);

        draw.closeEntries();

        assertThat(draw.enter("ann", "?items=s").verdict()).isEqualTo("410 ended");
        eventually(() -> assertThat(draw.countsByItem()).containsExactly("s 2 2 0 0", "m 2 0 2 0"));
        assertThat(draw.get("/draw").get("entries")).isEqualTo("1");
        draw.assertSound();
    }

    @Test
    void unitsGoToTheBestRanksThatTheyFillAndTheVerifierAgrees() {
        var random = new Random(1);
        var free = new ArrayList<>(List.of(5, 9, 30));
        TestSale draw = site.saleOfSizes(3, free, fields -> fields.put("mode", "draw"));
        List<List<Integer>> wishes = Stream.generate(
                        () -> random.ints(random.nextInt(1, 4), 0, 3).boxed().toList())
                .limit(60)
                .toList();
        atOnce(
                60,
                n -> draw.enter(
                                "b" + n,
                                wishes.get(n).stream().map(Site.SIZES::get).collect(joining(",", "?items=", "")))
                        .expect(201));
        draw.closeEntries();
        eventually(() -> assertThat(draw.get("/draw").get("seed")).isNotEmpty());
        List<Integer> ranks =
                atOnce(60, n -> draw.standing("b" + n).json().path("rank").asInt());
        var waiting = new ArrayList<>(IntStream.range(0, 60)
                .boxed()
                .sorted(Comparator.comparing(ranks::get))
                .toList());
        var holders = new ArrayList<Integer>();

        for (int round = 0; round < 6; round++) {
            for (Integer entrant : List.copyOf(waiting)) {
                List<Integer> wish = wishes.get(entrant);
                if (wish.stream().allMatch(item -> Collections.frequency(wish, item) <= free.get(item))) {
                    wish.forEach(item -> free.set(item, free.get(item) - 1));
                    waiting.remove(/* element */ entrant);
                    holders.add(entrant);
                }
            }
            eventually(() -> assertThat(draw.liveRows())
                    .map(row -> Integer.valueOf(row.replaceAll("^b|=.*", "")))
                    .containsExactlyInAnyOrderElementsOf(holders));
            int leaver = holders.remove(/* index */ random.nextInt(holders.size()));
            site.cancel("b" + leaver, draw.standing("b" + leaver).get("orderId"))
                    .expect(200);
            wishes.get(leaver).forEach(item -> free.set(item, free.get(item) + 1));
        }

        String ticket = draw.standing("b" + holders.getFirst()).get("ticket");
        assertThat(Cli.flashgate("verify-draw", site.keys.publicUrl() + "/s/" + draw.id() + "/", "--ticket", ticket)
                        .succeeded()
                        .out())
                .containsPattern("you got units +yes")
                .contains("each winner was the best rank");
        draw.assertSound();
    }
}
