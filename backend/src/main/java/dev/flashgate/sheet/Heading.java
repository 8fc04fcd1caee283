package dev.flashgate.sheet;

import dev.flashgate.csv.Row;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A column of one file.
 *
 * @param key the entry's name, such as Colour in {@code attributes.Colour}, or else empty
 */
record Heading(int index, String text, Column column, String key) {
    private static final Pattern KEYED = Pattern.compile("([^.:：]+)[.:：](.+)", Pattern.DOTALL);

    static Optional<Heading> read(int index, String text) {
        Matcher parts = KEYED.matcher(text);
        Optional<Column> object = parts.matches() ? Column.called(parts.group(1)) : Optional.empty();
        return object.filter(column -> column.owner == Column.Owner.SALE_BY_NAME)
                .map(column -> new Heading(index, text, column, Row.trimmed(parts.group(2))))
                .or(() -> Column.called(text)
                        .filter(column -> column.owner != Column.Owner.SALE_BY_NAME)
                        .map(column -> new Heading(index, text, column, "")));
    }

    Cell in(Row row) {
        return new Cell(row.line(), this, row.cell(index));
    }
}
