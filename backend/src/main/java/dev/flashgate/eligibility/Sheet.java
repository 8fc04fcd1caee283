package dev.flashgate.eligibility;

import static java.util.Objects.requireNonNullElse;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import dev.flashgate.web.Problem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The column of buyer ids in a file that a spreadsheet saved, or that has one id on each line. */
final class Sheet {
    private static final int HEADING_WITHIN_ROWS = 10;
    private static final List<Character> SEPARATORS = List.of('\t', ';', ',', '|');

    /** Best first, and as {@link #simplified} spells them. A plain "id" beside one of the others is the row's own. */
    private static final List<String> HEADINGS = List.of(
            "userid",
            "buyerid",
            "customerid",
            "memberid",
            "用户id",
            "买家id",
            "会员id",
            "uid",
            "sub",
            "id",
            "buyer",
            "customer");

    /** How exports keep a number as text. */
    private static final Pattern TEXT_GUARD = Pattern.compile("=\"(.*)\"|'(\\d+|[=+@-].*)");

    record Cell(long line, String text) {}

    private record Column(
            char separator,
            long headingLine,
            int index,
            int width,
            @Nullable String heading) {}

    private final Path file;
    private final Column column;

    Sheet(Path file, @Nullable String wantedHeading) throws IOException {
        this.file = file;
        var tops = new LinkedHashMap<Character, List<CsvRecord>>();
        for (char separator : SEPARATORS) {
            try (Stream<CsvRecord> rows = rows(separator)) {
                tops.put(separator, rows.limit(HEADING_WITHIN_ROWS).toList());
            } catch (Problem notWithThisSeparator) {
                tops.put(separator, List.of());
            }
        }
        // The other separators can stand in a title or a name, so the one that gives a heading and splits the most
        // counts.
        List<Character> likeliest = SEPARATORS.stream()
                .sorted(Comparator.comparingLong(each -> -tops.getOrDefault(each, List.of()).stream()
                        .filter(row -> row.getFieldCount() > 1)
                        .count()))
                .toList();
        List<String> headings = wantedHeading == null ? HEADINGS : List.of(simplified(wantedHeading));
        Optional<Column> found = headings.stream()
                .flatMap(heading ->
                        likeliest.stream().flatMap(each -> find(heading, each, tops.getOrDefault(each, List.of()))))
                .findFirst();
        if (found.isEmpty() && wantedHeading != null) {
            throw Problem.invalid("column", "no such heading is in the first " + HEADING_WITHIN_ROWS + " rows");
        }
        column = found.orElse(new Column(likeliest.getFirst(), 0, 0, 1, null));
    }

    @Nullable
    String heading() {
        return column.heading;
    }

    Stream<Cell> cells() throws IOException {
        return rows(column.separator)
                .filter(row -> row.getStartingLineNumber() > column.headingLine)
                .map(this::cell);
    }

    static Problem refusal(long line, String cause) {
        return Problem.invalid("line " + line, cause);
    }

    private Cell cell(CsvRecord row) {
        long line = row.getStartingLineNumber();
        if (column.heading == null) {
            List<String> filled =
                    row.getFields().stream().filter(field -> !field.isBlank()).toList();
            String whole = String.join("" + column.separator, filled);
            if (filled.size() > 1 && !IdCheck.ROUNDED.matcher(whole).matches()) {
                throw refusal(line, "has several columns; head the one with the ids user_id, or name it with ?column=");
            }
            return new Cell(line, unguarded(whole));
        }
        if (row.getFields().stream().skip(column.width).anyMatch(field -> !field.isBlank())) {
            throw refusal(line, "has more columns than the heading; quote a cell that holds the separator");
        }
        return new Cell(line, column.index < row.getFieldCount() ? unguarded(row.getField(column.index)) : "");
    }

    private static Stream<Column> find(String heading, char separator, List<CsvRecord> rows) {
        return rows.stream()
                // Below the top of a single column, "sub" or "buyer" may well be somebody's id.
                .filter(row -> row.equals(rows.getFirst()) || row.getFieldCount() > 1 || heading.endsWith("id"))
                .flatMap(row -> IntStream.range(0, row.getFieldCount())
                        .filter(index -> simplified(row.getField(index)).equals(heading))
                        .mapToObj(index -> new Column(
                                separator,
                                row.getStartingLineNumber(),
                                index,
                                row.getFieldCount(),
                                row.getField(index).strip())));
    }

    private Stream<CsvRecord> rows(char separator) throws IOException {
        CsvReader<CsvRecord> reader = CsvReader.builder()
                .fieldSeparator(separator)
                .detectBomHeader(true)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .ofCsvRecord(file);
        Iterator<CsvRecord> rows = reader.iterator();
        return Stream.generate(() -> next(rows))
                .takeWhile(Optional::isPresent)
                .map(Optional::orElseThrow)
                .filter(row -> !row.getFields().stream().allMatch(String::isBlank))
                .filter(row ->
                        row.getStartingLineNumber() > 1 || !row.getField(0).startsWith("sep="))
                .onClose(reader.stream()::close);
    }

    private static Optional<CsvRecord> next(Iterator<CsvRecord> rows) {
        try {
            return rows.hasNext() ? Optional.of(rows.next()) : Optional.empty();
        } catch (CsvParseException e) {
            throw Problem.invalid("body", "is not CSV: " + e.getMessage());
        }
    }

    private static String unguarded(String field) {
        String text = field.replace('\u00A0', ' ').strip();
        Matcher guard = TEXT_GUARD.matcher(text);
        return guard.matches() ? requireNonNullElse(guard.group(1), guard.group(2)) : text;
    }

    private static String simplified(String heading) {
        return heading.toLowerCase(Locale.ROOT).replaceAll("[\\s\\h_-]", "");
    }
}
