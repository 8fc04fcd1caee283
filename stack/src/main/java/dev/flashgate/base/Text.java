package dev.flashgate.base;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** JSON answers as text for a terminal. */
public final class Text {
    private Text() {}

    public static String fields(JsonNode object) {
        var rows = new ArrayList<List<String>>();
        for (var field : object.properties()) {
            Stream<JsonNode> values =
                    field.getValue().isArray() ? field.getValue().valueStream() : Stream.of(field.getValue());
            values.forEach(value -> rows.add(List.of(field.getKey(), cell(value))));
        }
        return Table.of(rows);
    }

    /** With a column for each field that any of them has. */
    public static String table(JsonNode objects) {
        return table(
                objects,
                objects.valueStream()
                        .flatMap(object -> object.propertyNames().stream())
                        .distinct()
                        .toList());
    }

    public static String table(JsonNode objects, List<String> columns) {
        var rows = new ArrayList<List<String>>(List.of(columns));
        objects.forEach(object -> rows.add(
                columns.stream().map(column -> cell(object.path(column))).toList()));
        return Table.of(rows);
    }

    public static String cell(JsonNode value) {
        if (value.isArray()) {
            return value.valueStream().map(Text::cell).collect(joining(","));
        }
        String text = value.isObject()
                ? value.propertyStream()
                        .map(field -> field.getKey() + "=" + cell(field.getValue()))
                        .collect(joining("  "))
                : value.asString();
        return printable(text);
    }

    /** Control characters become spaces, so that a buyer's id cannot steer the terminal. */
    public static String printable(String text) {
        return text.replaceAll("\\p{Cc}", " ");
    }
}
