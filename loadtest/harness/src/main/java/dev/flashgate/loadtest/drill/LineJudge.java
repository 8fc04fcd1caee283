package dev.flashgate.loadtest.drill;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.flashgate.base.Failure;
import dev.flashgate.client.PublishedDraw;
import dev.flashgate.stack.Stack;
import dev.flashgate.stack.StackFile;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Holds what a line's crowd was told against MySQL's rows and the published shuffle. */
record LineJudge(Stack stack, StackFile addresses, String saleId, LineCrowd crowd) {
    private static final int STOCK = Work.LINE.stock;

    /** A pace may save up a second, and its first admission is free. */
    private static final int ALLOWED_AT_ONCE = LineTrial.PER_SECOND + 1;

    private static final String ADMISSIONS = """
        SELECT CONCAT(TIMESTAMPDIFF(MICROSECOND, '1970-01-01', began_at) DIV 1000, ' ',
          (SELECT COUNT(*) FROM line_places p WHERE p.sale_no = t.sale_no AND p.score <= t.last_score))
        FROM turns t JOIN sales USING (sale_no) WHERE id = ? ORDER BY last_score""";

    /** Both times are from the start of a transaction, and an order's may have waited for its turn's. */
    private static final String BOUGHT_BEFORE_THEIR_TURN = """
        SELECT o.user_id FROM orders o JOIN sales USING (sale_no) WHERE id = ? AND o.state = 'held' AND NOT EXISTS (
          SELECT 1 FROM entries e JOIN turns t ON t.sale_no = e.sale_no AND t.last_score >= e.score
          WHERE e.sale_no = o.sale_no AND e.user_id = o.user_id AND t.began_at <= o.held_at + INTERVAL 1 SECOND)""";

    record Admission(long atMillis, int upToRank) {}

    static List<Admission> admissions(Stack stack, String saleId) {
        return stack.mysql().run(ADMISSIONS, saleId).stream()
                .map(row -> row.split(" ", 2))
                .map(row -> new Admission(Long.parseLong(row[0]), Integer.parseInt(row[1])))
                .toList();
    }

    Trial.Result judge(Duration recovery) {
        List<Crowd.Win> stored = Work.LINE.stored(stack, saleId);
        Set<String> holders = stored.stream().map(Crowd.Win::buyer).collect(toSet());
        return new Trial.Result(
                crowd.places.size() + crowd.wins.size(),
                lost(stored),
                Math.max(0, Math.max(stored.size(), crowd.wins.size()) - STOCK),
                stored.size() - holders.size(),
                Math.max(0, STOCK - stored.size()),
                ranksThatChanged() + ordersOutOfTurn(holders) + admittedAboveThePace(),
                Trial.auditPasses(addresses.operator(), saleId) && shuffleVerifies(),
                recovery);
    }

    private long lost(List<Crowd.Win> stored) {
        Set<String> entrants = Work.entrants(stack, saleId);
        return named("told that their place or order is gone", crowd.disowned.entrySet().stream())
                + named("places not stored", crowd.places.stream().filter(place -> !entrants.contains(place.buyer())))
                + named("wins not stored", crowd.wins.stream().filter(win -> !stored.contains(win)));
    }

    private long ranksThatChanged() {
        return named("buyers told two ranks", sharing(LineCrowd.Rank::buyer))
                + named("ranks told to two buyers", sharing(LineCrowd.Rank::rank));
    }

    private Stream<List<LineCrowd.Rank>> sharing(Function<LineCrowd.Rank, Object> key) {
        return crowd.ranks.stream().collect(groupingBy(key)).values().stream().filter(same -> same.size() > 1);
    }

    /** Everyone stays and no hold lapses, so no rank past the stock ever has a turn. */
    private long ordersOutOfTurn(Set<String> holders) {
        Stream<String> tooFarBack = crowd.ranks.stream()
                .filter(told -> told.rank() > STOCK)
                .map(LineCrowd.Rank::buyer)
                .filter(holders::contains);
        return named(
                "orders out of turn",
                Stream.concat(tooFarBack, stack.mysql().run(BOUGHT_BEFORE_THEIR_TURN, saleId).stream())
                        .distinct());
    }

    /** The largest excess in any stretch of time. */
    private long admittedAboveThePace() {
        List<Admission> groups = admissions(stack, saleId);
        long excess = 0;
        int before = 0;
        for (int first = 0; first < groups.size(); first++) {
            for (Admission last : groups.subList(first, groups.size())) {
                long millis = last.atMillis - groups.get(first).atMillis;
                long allowed = ALLOWED_AT_ONCE + Math.ceilDiv(millis * LineTrial.PER_SECOND, 1000);
                excess = Math.max(excess, last.upToRank - before - allowed);
            }
            before = groups.get(first).upToRank;
        }
        if (excess > 0) {
            System.err.println("  admitted above the pace: " + excess);
        }
        return excess;
    }

    private boolean shuffleVerifies() {
        try {
            var shuffle = new PublishedDraw(addresses.publicUrl() + "/s/" + saleId + "/");
            shuffle.verify("");
            Stream<LineCrowd.Rank> misplaced = crowd.ranks.stream().filter(told -> !agrees(shuffle, told));
            return named("ranks that are not the shuffle's", misplaced) == 0;
        } catch (Failure failure) {
            System.err.println(failure.getMessage());
            return false;
        }
    }

    private boolean agrees(PublishedDraw shuffle, LineCrowd.Rank told) {
        OptionalLong published = shuffle.verify(told.ticket()).rank();
        return published.isPresent()
                ? published.getAsLong() == told.rank()
                : told.rank() > shuffle.facts().path("entries").asInt()
                        && !crowd.places.contains(new LineCrowd.Place(told.buyer(), true));
    }

    /** Counts breaches, and shows one, since a column of the table stands for several kinds. */
    private static long named(String kind, Stream<?> breaches) {
        List<?> all = breaches.toList();
        if (!all.isEmpty()) {
            System.err.println("  " + kind + ": " + all.size() + ", such as " + all.getFirst());
        }
        return all.size();
    }
}
