package dev.flashgate.eligibility;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.flashgate.web.Problem;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Refuses a list that would silently shut out the wrong people, and sums up any other. */
final class IdCheck {
    record Skipped(int withoutId, int guests, int totals) {}

    /** {@code ids} counts repeats too. */
    record Findings(int ids, @Nullable String column, List<String> sample, Skipped skipped) {}

    private static final int MAX_BUYERS = 5_000_000;
    private static final int MAX_ID_BYTES = 128;
    private static final int SAMPLE_SIZE = 3;

    private final IdColumn column;
    private final Numbers numbers = new Numbers();
    private final Strays strays = new Strays();
    private final Set<String> sample = new LinkedHashSet<>();
    private int ids;
    private int withoutId;
    private int guests;
    private int totals;

    private IdCheck(IdColumn column) {
        this.column = column;
    }

    static Findings of(Stream<Cell> cells, IdColumn column) {
        var check = new IdCheck(column);
        cells.forEach(check::add);
        return check.finish();
    }

    private void add(Cell cell) {
        switch (cell.kind()) {
            case NO_ID -> withoutId++;
            case GUEST -> guests++;
            case TOTAL -> totals++;
            case ID, GUARDED_ID -> addId(cell);
        }
    }

    private void addId(Cell cell) {
        Shape shape = Shape.of(cell.text());
        Optional<String> fault = faultOf(cell, shape);
        if (fault.isPresent() || ++ids > MAX_BUYERS) {
            throw column.refusal(cell.line(), fault.orElse("is past the limit of " + MAX_BUYERS + " buyers"));
        }
        strays.add(cell, shape);
        if (shape == Shape.NUMBER) {
            numbers.add(cell);
        }
        if (sample.size() < SAMPLE_SIZE) {
            sample.add(LetterCase.folded(cell.text()));
        }
    }

    private static Optional<String> faultOf(Cell cell, Shape shape) {
        String id = cell.text();
        if (id.getBytes(UTF_8).length > MAX_ID_BYTES) {
            return Optional.of("has an id of more than " + MAX_ID_BYTES + " bytes");
        } else if (shape == Shape.NUMBER) {
            return Optional.empty();
        } else if (id.chars().anyMatch(Character::isISOControl)) {
            return Optional.of("has a line break or a control character in its id");
        }
        return cell.kind() == Cell.Kind.GUARDED_ID ? Damage.toGuarded(id) : Damage.to(id);
    }

    private Findings finish() {
        if (ids == 0) {
            String where = column.heading() == null ? "" : " in the column \"" + column.heading() + "\"";
            throw Problem.invalid("body", "has no buyer ids" + where + "; to let everyone take part, delete the list");
        } else if (column.ifRowNumbers().isPresent() && numbers.mayBeRowNumbers(ids)) {
            throw column.ifRowNumbers().get();
        }
        refuse(numbers.rounded(), "has only zeros after 15 digits, so a spreadsheet has rounded it; " + Damage.REMEDY);
        refuse(numbers.unpadded(), "has lost the zeros that the other ids start with; " + Damage.REMEDY);
        if (column.heading() == null) {
            refuse(strays.title(), "looks like a title or a heading; put user_id on the line above the first id");
        }
        refuse(strays.note(), "looks like a total or a note; remove it, or move it up if it is an id");
        return new Findings(ids, column.heading(), List.copyOf(sample), new Skipped(withoutId, guests, totals));
    }

    private void refuse(Optional<Cell> culprit, String cause) {
        culprit.ifPresent(cell -> {
            throw column.refusal(cell.line(), cell.text() + " " + cause);
        });
    }
}
