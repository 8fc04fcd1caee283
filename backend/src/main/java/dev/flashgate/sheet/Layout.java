package dev.flashgate.sheet;

import static java.util.stream.Collectors.joining;

import dev.flashgate.csv.CsvFile;
import dev.flashgate.csv.Row;
import dev.flashgate.web.Flaw;
import dev.flashgate.web.Problem;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A file's separator, its row of headings, and what each of those means. */
final class Layout {
    private static final int HEADINGS_WITHIN_ROWS = 20;
    private static final int MAX_COLUMNS = 200;
    private static final Pattern SPLIT_AMOUNT = Pattern.compile("[^.,]*\\d,\\d+([.,]\\d+)?\\D*");

    private record Candidate(char separator, Row row, long known) {}

    private final char separator;
    private final Row row;
    private final List<Heading> headings = new ArrayList<>();
    private final Map<Column, Heading> byColumn = new EnumMap<>(Column.class);

    private Layout(char separator, Row row, Mistakes mistakes) {
        this.separator = separator;
        this.row = row;
        for (int index = 0; index < width(row); index++) {
            String text = row.cell(index);
            Optional<Heading> heading = Heading.read(index, text);
            if (heading.isPresent()) {
                add(heading.get(), mistakes);
            } else if (!text.isEmpty()) {
                String known = Stream.of(Column.values()).map(Column::heading).collect(joining(", "));
                mistakes.add(row.line(), text, Flaw.UNKNOWN_HEADING.with(known));
            }
        }
    }

    /** The headings are the row in which the most are known. What stands above it is a title. */
    static Layout of(CsvFile file, Mistakes mistakes) throws IOException {
        var best = new Candidate(',', new Row(0, List.of()), 0);
        for (char separator : CsvFile.SEPARATORS) {
            for (Row row : file.top(separator, HEADINGS_WITHIN_ROWS)) {
                long known = IntStream.range(0, width(row))
                        .filter(index -> Heading.read(index, row.cell(index)).isPresent())
                        .count();
                best = known > best.known ? new Candidate(separator, row, known) : best;
            }
        }
        if (best.known < 2) {
            throw Problem.invalid("body", Flaw.NO_SALE_HEADINGS, HEADINGS_WITHIN_ROWS);
        }
        return new Layout(best.separator, best.row, mistakes);
    }

    /** Without the headings, which come again where two exports were joined. */
    Stream<Row> rowsOf(CsvFile file) throws IOException {
        List<String> names = row.filled();
        return file.rows(separator)
                .filter(each -> each.line() > line() && !each.filled().equals(names));
    }

    long line() {
        return row.line();
    }

    List<Heading> headings() {
        return headings;
    }

    /** Empty also if the file has no such column. */
    String text(Row of, Column column) {
        Heading heading = byColumn.get(column);
        return heading == null ? "" : of.cell(heading.index());
    }

    String nameOf(Column column) {
        Heading heading = byColumn.get(column);
        return heading == null ? column.heading() : heading.text();
    }

    /** Beside a column such as itemPrice, price is the sale's alone. */
    Column.Owner ownerOf(Heading heading) {
        Column column = heading.column();
        boolean shared = column.owner == Column.Owner.ROW || column.owner == Column.Owner.ITEM_IF_DIFFERENT;
        return shared
                        && byColumn.keySet().stream()
                                .anyMatch(other -> other.owner == Column.Owner.ITEM && other.field.equals(column.field))
                ? Column.Owner.SALE
                : column.owner;
    }

    boolean isItem(Row of) {
        return fills(of, Column.Owner.ITEM);
    }

    boolean fills(Row of, Column.Owner owner) {
        return headings.stream()
                .anyMatch(heading ->
                        heading.column().owner == owner && heading.in(of).isFilled());
    }

    /** Whether the row's cells stand under their headings. */
    boolean fits(Row of, Mistakes mistakes) {
        if (!of.isEmptyFrom(width(row)) || (of.fields().size() > row.fields().size() && hasSplitAmount(of))) {
            mistakes.add(of.line(), null, Flaw.TOO_MANY_COLUMNS.with());
            return false;
        }
        IntStream.range(0, width(row))
                .filter(index -> row.cell(index).isEmpty() && !of.cell(index).isEmpty())
                .forEach(index -> mistakes.add(of.line(), null, Flaw.NO_HEADING_ABOVE.with(of.cell(index))));
        return true;
    }

    /** 19,90 without quotes, where the cell that it pushes off the end is empty. */
    private boolean hasSplitAmount(Row of) {
        return separator == ','
                && headings.stream()
                        .filter(heading -> heading.column().kind == Kind.AMOUNT)
                        .map(heading -> of.cell(heading.index()) + "," + of.cell(heading.index() + 1))
                        .anyMatch(SPLIT_AMOUNT.asMatchPredicate());
    }

    private void add(Heading heading, Mistakes mistakes) {
        headings.stream()
                .filter(other ->
                        other.column() == heading.column() && other.key().equals(heading.key()))
                .findAny()
                .ifPresentOrElse(other -> mistakes.add(heading.in(row), Flaw.SAME_COLUMN.with(other.text())), () -> {
                    headings.add(heading);
                    byColumn.put(heading.column(), heading);
                });
    }

    private static int width(Row row) {
        return Math.min(row.fields().size(), MAX_COLUMNS);
    }
}
