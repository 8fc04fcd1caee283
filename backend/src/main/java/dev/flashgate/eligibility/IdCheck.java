package dev.flashgate.eligibility;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.flashgate.web.Problem;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Refuses a list that would silently shut out the wrong people. */
final class IdCheck {
    static final Pattern ROUNDED = Pattern.compile("\\d([.,]\\d+)?[Ee]\\+\\d+|\\d[.,]\\d+[Ee]\\d+");

    private static final Pattern FORMATTED = Pattern.compile("\\d+[.,]0+|\\d{1,3}(,\\d{3})+");
    private static final Pattern LONG_NUMBER = Pattern.compile("\\d{16,}");

    /** A spreadsheet keeps 15 digits of a number. */
    private static final Pattern ZEROED = Pattern.compile("\\d{15}0+");

    /** Fewer could end in zeros by chance. */
    private static final int ZEROED_TO_BE_SURE = 3;

    private static final int MAX_BUYERS = 5_000_000;
    private static final int MAX_ID_BYTES = 128;

    private enum Shape {
        WITH_DIGITS,
        ADDRESS,
        WORD,
        PHRASE
    }

    private Sheet.@Nullable Cell first;
    private final Set<Shape> laterShapes = EnumSet.noneOf(Shape.class);
    private Sheet.@Nullable Cell firstLongNumber;
    private int zeroed;
    private boolean someKeptTheirDigits;
    private int count;

    private IdCheck() {}

    /** Returns how many ids there are, repeats included. */
    static int count(Stream<Sheet.Cell> cells, boolean hasHeading) {
        var check = new IdCheck();
        cells.forEach(check::add);
        return check.finish(hasHeading);
    }

    private void add(Sheet.Cell cell) {
        Optional<String> fault = faultOf(cell.text());
        if (fault.isPresent() || ++count > MAX_BUYERS) {
            throw Sheet.refusal(cell.line(), fault.orElse("is past the limit of " + MAX_BUYERS + " buyers"));
        }
        if (first == null) {
            first = cell;
        } else {
            laterShapes.add(shapeOf(cell.text()));
        }
        if (LONG_NUMBER.matcher(cell.text()).matches()) {
            firstLongNumber = requireNonNullElse(firstLongNumber, cell);
            boolean endsInZeros = ZEROED.matcher(cell.text()).matches();
            zeroed += endsInZeros ? 1 : 0;
            someKeptTheirDigits |= !endsInZeros;
        }
    }

    private int finish(boolean hasHeading) {
        if (first == null) {
            throw Problem.invalid("body", "has no buyer ids; to let everyone take part, delete the list");
        }
        if (firstLongNumber != null && zeroed >= ZEROED_TO_BE_SURE && !someKeptTheirDigits) {
            throw Sheet.refusal(
                    firstLongNumber.line(),
                    "every long id ends in zeros after 15 digits, so a spreadsheet has rounded them; export the column as text");
        }
        Shape shape = shapeOf(first.text());
        boolean standsOut = shape == Shape.PHRASE
                ? !laterShapes.contains(Shape.PHRASE)
                : shape == Shape.WORD && !laterShapes.contains(Shape.WORD);
        if (!hasHeading && count > 1 && standsOut) {
            throw Sheet.refusal(
                    first.line(), "looks like a title or a heading; put user_id on the line above the first id");
        }
        return count;
    }

    private static Optional<String> faultOf(String id) {
        if (id.chars().anyMatch(c -> c == '\uFFFD' || (Character.isISOControl(c) && c != '\n' && c != '\r'))) {
            return Optional.of("is not UTF-8 text; save the sheet as CSV UTF-8");
        } else if (id.indexOf('\n') >= 0 || id.indexOf('\r') >= 0) {
            return Optional.of("has a quote that is not closed on that line");
        } else if (id.isEmpty() || id.equals("0") || id.getBytes(UTF_8).length > MAX_ID_BYTES) {
            return Optional.of("needs a buyer id of 1 to " + MAX_ID_BYTES + " bytes that is not 0");
        } else if (ROUNDED.matcher(id).matches() || FORMATTED.matcher(id).matches()) {
            return Optional.of(id + " has been rounded or formatted by a spreadsheet; export the column as text");
        }
        return Optional.empty();
    }

    private static Shape shapeOf(String id) {
        if (id.indexOf(' ') >= 0) {
            return Shape.PHRASE;
        } else if (id.indexOf('@') >= 0) {
            return Shape.ADDRESS;
        }
        return id.chars().anyMatch(Character::isDigit) ? Shape.WITH_DIGITS : Shape.WORD;
    }
}
