package dev.flashgate.base;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.List;
import java.util.stream.IntStream;

/** Rows of text in aligned columns. */
public final class Table {
    private Table() {}

    public static String of(List<List<String>> rows) {
        var widths = new HashMap<Integer, Integer>();
        rows.forEach(row -> IntStream.range(0, row.size())
                .forEach(i -> widths.merge(i, row.get(i).length(), Math::max)));
        return rows.stream()
                .map(row -> IntStream.range(0, row.size())
                        .mapToObj(i -> row.get(i)
                                + " "
                                        .repeat(widths.getOrDefault(i, 0)
                                                - row.get(i).length()
                                                + 2))
                        .collect(joining())
                        .stripTrailing())
                .collect(joining("\n"));
    }
}
