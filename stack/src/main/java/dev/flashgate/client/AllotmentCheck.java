package dev.flashgate.client;

import static dev.flashgate.client.DrawCheck.require;
import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Replays a draw's published allotment: each winner must be the best rank that the step's free units can fill. */
public final class AllotmentCheck {
    private static final Pattern LINE = Pattern.compile("free (" + DrawCheck.UNITS + ")|(passed|won) (\\d{1,9})");

    /** The entries that ask for the same, and have had nothing yet. */
    private record Queue(Map<String, Integer> wish, Deque<Integer> ranks) {}

    private final Map<String, Queue> byWish = new HashMap<>();
    private final NavigableMap<Integer, Queue> byBestRank = new TreeMap<>();
    private final BitSet passed = new BitSet();
    private final BitSet won = new BitSet();
    private Map<String, Integer> free = new HashMap<>();
    private int entries;
    private int reached;

    /** Takes the entries best rank first, by what they ask for. */
    public void addEntry(String wish) {
        Queue queue = byWish.computeIfAbsent(wish, _ -> new Queue(counts(wish), new ArrayDeque<>()));
        queue.ranks.add(++entries);
        byBestRank.put(queue.ranks.getFirst(), queue);
    }

    /** Returns the ranks that got units. */
    public BitSet verify(List<String> record) {
        for (String text : record) {
            Matcher line = LINE.matcher(text);
            require(line.matches(), "the allotment has a line that is none of free, passed and won");
            if (line.group(1) != null) {
                free = counts(line.group(1));
                reached = 0;
            } else if (line.group(2).equals("passed")) {
                passed.set(Math.min(Integer.parseInt(line.group(3)), entries + 1));
            } else {
                serve(Integer.parseInt(line.group(3)));
            }
        }
        require(!won.intersects(passed), "an entry both won and was passed over");
        return won;
    }

    /** Within a step units only get fewer, so a rank that could not be filled need not be tried again. */
    private void serve(int winner) {
        while (true) {
            Map.Entry<Integer, Queue> best = byBestRank.higherEntry(reached);
            require(
                    best != null && best.getKey() <= winner,
                    "rank " + winner + " got units that were not free, or not its due");
            reached = requireNonNull(best).getKey();
            Queue queue = best.getValue();
            if (passed.get(reached)) {
                leave(queue);
            } else if (queue.wish.entrySet().stream()
                    .allMatch(need -> free.getOrDefault(need.getKey(), 0) >= need.getValue())) {
                require(
                        reached == winner,
                        "rank " + winner + " got units while the better rank " + reached + " could be filled");
                queue.wish.forEach((item, count) -> free.merge(item, -count, Integer::sum));
                won.set(winner);
                leave(queue);
                return;
            }
        }
    }

    private void leave(Queue queue) {
        byBestRank.remove(queue.ranks.remove());
        if (!queue.ranks.isEmpty()) {
            byBestRank.put(queue.ranks.getFirst(), queue);
        }
    }

    private static Map<String, Integer> counts(String units) {
        var counts = new HashMap<String, Integer>();
        for (String each : units.split(",", -1)) {
            int colon = each.indexOf(':');
            counts.merge(
                    each.substring(0, Math.max(colon, 0)), Integer.parseInt(each.substring(colon + 1)), Integer::sum);
        }
        return counts;
    }
}
