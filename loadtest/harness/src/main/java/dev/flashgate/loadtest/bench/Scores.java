package dev.flashgate.loadtest.bench;

import dev.flashgate.base.Table;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What each kind of work measured in each round, and the medians. */
final class Scores {
    static final String YARDSTICK = "Plain Nginx";

    /** @param ratio to the yardstick's latest run, since a machine's speed drifts within a minute */
    private record Score(double perSecond, double ratio, Wrk.@Nullable Result load) {}

    private double latestYardstick;

    private final Map<String, List<Score>> byWork = new LinkedHashMap<>();

    void add(String work, double perSecond, Wrk.@Nullable Result load) {
        if (work.equals(YARDSTICK)) {
            latestYardstick = perSecond;
        }
        byWork.computeIfAbsent(work, _ -> new ArrayList<>())
                .add(new Score(perSecond, perSecond / latestYardstick, load));
        System.err.printf("  %s: %,.0f/s%n", work, perSecond);
    }

    double rate(String work) {
        return median(byWork.getOrDefault(work, List.of()), Score::perSecond);
    }

    /** The median over the rounds, each taken against the other work's rate in the same round. */
    double ratio(String work, String other) {
        List<Score> these = byWork.getOrDefault(work, List.of());
        List<Score> others = byWork.getOrDefault(other, List.of());
        return median(
                IntStream.range(0, these.size()).boxed().toList(),
                round -> these.get(round).perSecond / others.get(round).perSecond);
    }

    String table() {
        var rows = new ArrayList<List<String>>();
        rows.add(List.of("Work", "per second", "of plain Nginx", "from, to", "p50 ms", "p99 ms", "runs"));
        byWork.forEach((work, scores) -> rows.add(List.of(
                work,
                "%,.0f".formatted(rate(work)),
                "%.3f".formatted(median(scores, Score::ratio)),
                spread(scores),
                millis(scores, Wrk.Result::p50Micros),
                millis(scores, Wrk.Result::p99Micros),
                Integer.toString(scores.size()))));
        return Table.of(rows);
    }

    private static String spread(List<Score> scores) {
        var ratios = scores.stream().mapToDouble(Score::ratio).summaryStatistics();
        return "%.3f, %.3f".formatted(ratios.getMin(), ratios.getMax());
    }

    private static String millis(List<Score> scores, ToLongFunction<Wrk.Result> micros) {
        var loads = scores.stream().map(Score::load).filter(Objects::nonNull).toList();
        return loads.isEmpty() ? "" : "%.1f".formatted(median(loads, micros::applyAsLong) / 1000);
    }

    private static <T> double median(List<T> items, ToDoubleFunction<T> value) {
        double[] sorted = items.stream().mapToDouble(value).sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }
}
