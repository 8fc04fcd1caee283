package dev.flashgate.eligibility;

import static java.util.stream.Collectors.joining;

import dev.flashgate.csv.CsvFile;
import dev.flashgate.csv.Row;
import dev.flashgate.web.Flaw;
import dev.flashgate.web.Problem;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the ids' column in a file's first rows. It takes one only when that is beyond doubt. */
final class ColumnFinder {
    private static final int HEADING_WITHIN_ROWS = 10;
    private static final int MAX_EXAMPLE_LENGTH = 24;

    /** How Auth0 begins its ids, which go on after a bar. */
    private static final Pattern PROVIDER = Pattern.compile("auth0|[a-z]+-oauth2");

    private final char separator;
    private final List<Row> top;

    private ColumnFinder(char separator, List<Row> top) {
        this.separator = separator;
        this.top = top;
    }

    static IdColumn find(CsvFile file, @Nullable String wanted) throws IOException {
        var readings = new ArrayList<ColumnFinder>();
        for (char separator : CsvFile.SEPARATORS) {
            var reading = new ColumnFinder(separator, file.top(separator, HEADING_WITHIN_ROWS + 1));
            if (!reading.splitsTheIds()) {
                readings.add(reading);
            }
        }
        // The other separators can stand in a title or a name, so the one that splits the most rows goes first.
        readings.sort(Comparator.comparingLong(ColumnFinder::splitRows).reversed());
        for (ColumnFinder reading : readings) {
            for (int place = 0; place < Math.min(reading.top.size(), HEADING_WITHIN_ROWS); place++) {
                Optional<IdColumn> column = wanted == null ? reading.known(place) : reading.named(place, wanted);
                if (column.isPresent()) {
                    return column.get();
                }
            }
        }
        return readings.getFirst().withoutHeading(wanted);
    }

    private long splitRows() {
        return top.stream().filter(row -> row.fields().size() > 1).count();
    }

    private boolean splitsTheIds() {
        return separator == '|'
                && top.stream()
                        .anyMatch(row -> PROVIDER.matcher(row.cell(0)).matches()
                                || (row.fields().size() == 1 && Heading.of(row.cell(0)) == Heading.BUYER_ID));
    }

    private Optional<IdColumn> named(int place, String wanted) {
        Row row = top.get(place);
        List<Integer> exact = indexes(row, wanted::equals);
        List<Integer> found = exact.isEmpty()
                ? indexes(row, cell -> Heading.simplified(cell).equals(Heading.simplified(wanted)))
                : exact;
        if (found.size() > 1) {
            throw Problem.invalid("column", Flaw.REPEATED_HEADING);
        }
        return found.stream().findFirst().map(index -> column(row, index));
    }

    private Optional<IdColumn> known(int place) {
        Row row = top.get(place);
        List<String> cells = row.filled();
        if (cells.size() == 1 && (row.fields().size() == 1 || isAloneFrom(place))) {
            return isSoleHeading(place)
                    ? Optional.of(column(row, indexes(row, _ -> true).getFirst()))
                    : Optional.empty();
        } else if (!mayBeHeadings(cells)) {
            return Optional.empty();
        }
        List<Integer> sure = indexes(row, cell -> Heading.of(cell).isBuyerId());
        List<Integer> found = sure.isEmpty() ? indexes(row, cell -> Heading.of(cell) == Heading.PLAIN_ID) : sure;
        List<Heading> headings = cells.stream().map(Heading::of).toList();
        // Below the real headings, "ID" is Idaho or Indonesia.
        if (found.isEmpty() || (!headings.contains(Heading.BUYER_ID) && continuesATable(place))) {
            return Optional.empty();
        } else if (found.size() > 1 || (sure.isEmpty() && headings.contains(Heading.ACCOUNT))) {
            throw doubt(place, Flaw.SEVERAL_ID_COLUMNS);
        } else if (!sure.isEmpty()) {
            return Optional.of(column(row, sure.getFirst()));
        }
        String id = quoted(row.cell(found.getFirst()));
        if (headings.contains(Heading.ORDER)) {
            throw doubt(place, Flaw.MAYBE_ORDER_IDS, id);
        }
        return Optional.of(
                new IdColumn(separator, row, found.getFirst(), Optional.of(doubt(place, Flaw.MAYBE_ROW_NUMBERS, id))));
    }

    private boolean isSoleHeading(int place) {
        Heading heading = Heading.of(top.get(place).filled().getFirst());
        Optional<Row> idAbove =
                top.stream().limit(place).filter(ColumnFinder::mayBeAnId).findFirst();
        if (heading == Heading.BUYER_ID) {
            if (idAbove.isPresent()) {
                throw Problem.inFile(idAbove.get().line(), null, Flaw.ID_ABOVE_HEADING.with());
            }
            return true;
        }
        return heading.servesAlone()
                && isAloneFrom(place)
                && idAbove.isEmpty()
                && (place == 0 || heading != Heading.PERSON);
    }

    private static boolean mayBeAnId(Row row) {
        List<String> cells = row.filled();
        return cells.size() == 1
                && Heading.of(cells.getFirst()) == Heading.NONE
                && switch (Shape.of(cells.getFirst())) {
                    case NUMBER, ADDRESS -> true;
                    case WORD, WITH_DIGITS ->
                        Character.isLowerCase(cells.getFirst().charAt(0));
                    case PHRASE -> false;
                };
    }

    private boolean isAloneFrom(int place) {
        return top.stream().skip(place).allMatch(row -> row.filled().size() == 1);
    }

    private static boolean mayBeHeadings(List<String> cells) {
        List<Shape> shapes = cells.stream().map(Shape::of).toList();
        return !shapes.contains(Shape.ADDRESS)
                && shapes.stream().filter(Shape::isData).count() * 2 < shapes.size();
    }

    /** A title can be split as well, but it has a space after its comma. */
    private boolean continuesATable(int place) {
        return top.stream()
                .limit(place)
                .anyMatch(above -> above.filled().size()
                                >= Math.max(2, top.get(place).filled().size())
                        && above.fields().stream().noneMatch(field -> field.startsWith(" ")));
    }

    private IdColumn withoutHeading(@Nullable String wanted) {
        OptionalInt headings = likeliestHeadings();
        if (wanted != null && !top.isEmpty()) {
            throw doubt(headings.orElse(0), Flaw.NO_SUCH_HEADING, HEADING_WITHIN_ROWS);
        } else if (headings.isPresent()) {
            throw doubt(headings.getAsInt(), Flaw.NO_ID_COLUMN);
        }
        return new IdColumn(separator, null, 0, Optional.empty());
    }

    /** The top row of a table. It may lack one heading, as pandas leaves its index without. */
    private OptionalInt likeliestHeadings() {
        int width = top.stream().mapToInt(row -> row.filled().size()).max().orElse(0);
        return IntStream.range(0, top.size())
                .filter(place -> width > 1 && top.get(place).fields().size() >= width)
                .filter(place ->
                        top.get(place).filled().size() + (top.get(place).cell(0).isEmpty() ? 1 : 0) > width / 2)
                .limit(1)
                .filter(place -> mayBeHeadings(top.get(place).filled()))
                .findFirst();
    }

    private IdColumn column(Row headings, int index) {
        return new IdColumn(separator, headings, index, Optional.empty());
    }

    /** The likeliest columns come first, since a long answer is cut. */
    private Problem doubt(int place, Flaw flaw, Object... values) {
        Row headings = top.get(place);
        Row examples = place + 1 < top.size() ? top.get(place + 1) : Row.END;
        String columns = indexes(headings, _ -> true).stream()
                .sorted(Comparator.comparing(index -> Heading.of(headings.cell(index))))
                .map(index -> quoted(headings.cell(index)) + example(examples.cell(index)))
                .collect(joining(", "));
        return Problem.invalid(
                "column",
                flaw,
                Stream.concat(Stream.of(values), Stream.of(columns)).toArray());
    }

    private static String example(String cell) {
        return cell.isEmpty() || cell.length() > MAX_EXAMPLE_LENGTH ? "" : " (" + cell + ")";
    }

    private static String quoted(String heading) {
        return '"' + heading + '"';
    }

    private static List<Integer> indexes(Row row, Predicate<String> heading) {
        return IntStream.range(0, row.fields().size())
                .filter(index -> !row.cell(index).isEmpty() && heading.test(row.cell(index)))
                .boxed()
                .toList();
    }
}
