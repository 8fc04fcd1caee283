package dev.flashgate.stack;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A set of transactions, as MySQL writes it: {@code source:1-5:8,source:1-3}. */
record Gtids(List<Range> ranges) {
    record Range(String source, long first, long last) {}

    static Gtids parse(String text) {
        var ranges = new ArrayList<Range>();
        for (String part : text.replaceAll("\\s", "").split(",", -1)) {
            List<String> words = List.of(part.split(":", -1));
            String source = words.getFirst();
            for (String word : words.subList(1, words.size())) {
                if (Character.isDigit(word.charAt(0))) {
                    List<Long> ends =
                            Stream.of(word.split("-")).map(Long::valueOf).toList();
                    ranges.add(new Range(source, ends.getFirst(), ends.getLast()));
                } else {
                    source = words.getFirst() + ":" + word; // a tag
                }
            }
        }
        return new Gtids(
                ranges.stream().sorted(Comparator.comparingLong(Range::first)).toList());
    }

    boolean containsAll(Gtids others) {
        return others.ranges.stream().allMatch(this::contains);
    }

    private boolean contains(Range wanted) {
        long next = wanted.first;
        for (Range range : ranges) {
            if (range.source.equals(wanted.source) && range.first <= next) {
                next = Math.max(next, range.last + 1);
            }
        }
        return next > wanted.last;
    }
}
