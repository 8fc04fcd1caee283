package dev.flashgate.eligibility;

import static java.util.Objects.requireNonNullElse;

import dev.flashgate.csv.CsvFile;
import dev.flashgate.csv.Row;
import dev.flashgate.web.Flaw;
import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The buyers' ids in a file that a shop exported, a spreadsheet saved, or that has one on each line. */
final class IdFile {

    /** How exports keep a number as text. */
    private static final Pattern TEXT_GUARD = Pattern.compile("=\"(.*)\"|'(\\d+|[=+@-].*)");

    /** How databases, pandas and look-up formulas write an empty cell. */
    private static final Set<String> NOTHING = Set.of(
            "", "-", "--", "—", "NULL", "null", "\\N", "None", "NaN", "<NA>", "N/A", "n/a", "#N/A", "(blank)", "(空白)");

    private static final Set<String> GUESTS = Set.of("0", "Guest", "游客");

    private static final Pattern TOTAL = Pattern.compile(
            "(?i)((grand |sub)?totals?|sum|count|gesamt|summe)( (rows|records|count|users|customers|members))?"
                    + "( ?[:：].*| [\\d(].*)?|\\(?\\d+ (rows?|records?)\\b.*|[合总小共][计計]([\\s:：\\d（(].*)?|总数.*|共 ?\\d+ ?[条人个位].*");

    private static final Pattern ALSO_A_NAME = Pattern.compile("total|(?i)sum|count");

    private final CsvFile file;
    private final IdColumn column;
    private final @Nullable String heading;

    IdFile(SeekableByteChannel bytes, @Nullable String wantedHeading) throws IOException {
        file = new CsvFile(bytes);
        column = ColumnFinder.find(file, wantedHeading == null || wantedHeading.isBlank() ? null : wantedHeading);
        heading = column.heading();
    }

    /** Reads the whole file, and refuses it if anything in it is doubtful. */
    IdCheck.Findings check() throws IOException {
        return IdCheck.of(cells(), column);
    }

    /** The ids as a list stores them, repeats included. */
    Stream<String> ids() throws IOException {
        return idsAsWritten().map(LetterCase::folded);
    }

    Stream<String> idsAsWritten() throws IOException {
        return cells().filter(Cell::isId).map(Cell::text);
    }

    private Stream<Cell> cells() throws IOException {
        Stream<Row> rows = file.rows(column.separator()).filter(row -> row.line() > column.headingLine());
        return Stream.concat(rows, Stream.of(Row.END))
                .gather(Gatherers.windowSliding(2))
                .filter(pair -> pair.size() == 2)
                .map(pair -> cell(pair.getFirst(), pair.getLast().equals(Row.END)));
    }

    private Cell cell(Row row, boolean isLast) {
        if (isTotal(row, isLast)) {
            return new Cell(row.line(), Cell.Kind.TOTAL, "");
        }
        String text = row.isEmptyFrom(column.width()) ? row.cell(column.index()) : overflowing(row);
        Matcher guard = TEXT_GUARD.matcher(text);
        if (guard.matches()) {
            String id = Row.trimmed(requireNonNullElse(guard.group(1), guard.group(2)));
            return new Cell(row.line(), id.isEmpty() || id.equals("0") ? kindOf(id) : Cell.Kind.GUARDED_ID, id);
        }
        return new Cell(row.line(), kindOf(text), text);
    }

    private Cell.Kind kindOf(String text) {
        if (NOTHING.contains(text) || isAnotherHeading(text)) {
            return Cell.Kind.NO_ID;
        }
        return GUESTS.contains(text) ? Cell.Kind.GUEST : Cell.Kind.ID;
    }

    /** Exports that were joined repeat their heading, and some have it in two languages. */
    private boolean isAnotherHeading(String text) {
        return text.equals(heading)
                || (text.regionMatches(true, text.length() - 2, "id", 0, 2) && Heading.of(text) == Heading.BUYER_ID);
    }

    /** A row that starts with such a word. But a company may be called Total, and a user total. */
    private boolean isTotal(Row row, boolean isLast) {
        int first = 0;
        while (row.cell(first).isEmpty()) {
            first++;
        }
        String label = row.cell(first);
        if (!TOTAL.matcher(label).matches()) {
            return false;
        }

        boolean onlyFiguresFollow = row.filled().stream().skip(1).allMatch(IdFile::isFigure);
        return ALSO_A_NAME.matcher(label).matches()
                ? isLast && onlyFiguresFollow
                : onlyFiguresFollow || first == column.index();
    }

    /** Such as 1,200.50, $80, - or 3人. */
    private static boolean isFigure(String cell) {
        long letters = cell.chars().filter(Character::isLetter).count();
        return letters == 0 || (Character.isDigit(cell.charAt(0)) && letters == 1);
    }

    /** The one cell of a row without headings, wherever it stands. Any other row that is too wide is refused. */
    private String overflowing(Row row) {
        List<String> cells = row.filled();
        if (heading == null && cells.size() == 1) {
            return cells.getFirst();
        }
        // A number's own commas may have split it.
        String whole = String.join(String.valueOf(column.separator()), cells);
        throw column.refusal(
                row.line(),
                Damage.to(whole)
                        .filter(_ -> column.width() == 1)
                        .orElse(heading == null ? Flaw.NO_HEADINGS.with() : Flaw.TOO_MANY_COLUMNS.with()));
    }
}
