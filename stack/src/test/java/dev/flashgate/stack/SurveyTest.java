package dev.flashgate.stack;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SurveyTest {
    private static Member down(String id, long term, String lastMaster, String has) {
        return new Member(
                new Address(id, 1),
                id,
                Member.State.OFFLINE,
                false,
                "",
                Set.of(),
                0,
                Gtids.parse(has),
                Gtids.parse(""),
                has.isEmpty(),
                term,
                lastMaster,
                false);
    }

    private static Member leading(Member member, String purged, String... view) {
        return new Member(
                member.address(),
                member.id(),
                Member.State.ONLINE,
                true,
                "of " + member.id(),
                Set.of(view),
                view.length,
                member.has(),
                Gtids.parse(purged),
                false,
                member.term(),
                member.lastMaster(),
                false);
    }

    private static List<String> steps(Member... members) {
        var survey = new Survey(List.of(members), 3);
        return Stream.of(members)
                .map(member -> survey.stepFor(member).getClass().getSimpleName())
                .toList();
    }

    @Test
    void aNewGroupStartsOnTheFirstOnceAllAnswer() {
        assertThat(steps(down("a", 0, "", ""), down("b", 0, "", ""))).containsOnly("Wait");
        assertThat(steps(down("a", 0, "", ""), down("b", 0, "", ""), down("c", 0, "", "")))
                .containsExactly("Found", "Wait", "Wait");
    }

    @Test
    void blankServersDoNotStandInForLostOnes() {
        assertThat(steps(down("a", 0, "", ""), down("b", 0, "", ""), down("c", 1, "c", "g:1-9")))
                .containsOnly("Wait");
        assertThat(steps(down("new", 0, "", ""), down("b", 1, "a", "g:1-9"), down("c", 1, "a", "g:1-9")))
                .containsOnly("Wait");
    }

    @Test
    void aMemberThatCannotCatchUpIsCopied() {
        Member leader = leading(down("a", 2, "a", "g:1-9,h:1-5"), "g:1-4", "a", "b");
        assertThat(Stream.of("g:1-4", "g:1-3", "g:1-10", "")
                        .map(has -> steps(leader, down("c", 1, "c", has)).getLast()))
                .containsExactly("Join", "Copy", "Copy", "Copy");
    }

    @Test
    void aLoneGroupGivesWayToNewerDataAndToALargerGroup() {
        Member lone = leading(down("a", 1, "a", "g:1-5"), "", "a");
        assertThat(steps(lone, down("b", 2, "b", "g:1-5,h:1"))).containsExactly("Leave", "Wait");
        assertThat(steps(lone, leading(down("b", 1, "a", "g:1-5"), "", "b", "c")))
                .containsExactly("Leave", "Wait");
        assertThat(steps(lone, down("b", 1, "a", "g:1-4"))).containsExactly("Wait", "Join");
    }

    /** The model: a master sells once a majority has its term, and its replicas may lose any of its later commits. */
    @Test
    void whoeverRestartsTheGroupHasEveryOrderThatWasToldOf() {
        var random = new Random(1);
        int restarts = 0;
        for (int trial = 0; trial < 3000; trial++) {
            var ids = new ArrayList<>(List.of("a", "b", "c"));
            var members = new HashMap<String, Member>();
            ids.forEach(id -> members.put(id, down(id, 0, "", "start:1")));
            String told = "start:1";
            for (int term = 1, terms = random.nextInt(1, 5); term <= terms; term++) {
                Collections.shuffle(ids, random);
                int commits = random.nextInt(1, 6);
                for (int place = 0; place < random.nextInt(2, 4); place++) {
                    // One more than was told of: a replica can have received a commit that the master never finished.
                    int kept = place == 0 ? commits : random.nextInt(1, commits + 2);
                    members.put(
                            ids.get(place),
                            down(ids.get(place), term, ids.getFirst(), told + ",t" + term + ":1-" + kept));
                }
                told += ",t" + term + ":1-" + commits;
            }
            var survey = new Survey(
                    ids.stream()
                            .filter(_ -> random.nextInt(3) > 0)
                            .map(members::get)
                            .toList(),
                    3);
            List<Member> founders = survey.members().stream()
                    .filter(member -> survey.stepFor(member) instanceof Survey.Found)
                    .toList();
            Gtids orders = Gtids.parse(told);
            boolean canBeSure = survey.members().size() >= 2 && survey.members().contains(members.get(ids.getFirst()));
            assertThat(founders)
                    .hasSize(canBeSure ? 1 : 0)
                    .allMatch(founder -> founder.has().containsAll(orders));
            restarts += founders.size();
        }
        assertThat(restarts).isGreaterThan(1000);
    }
}
