package dev.flashgate.eligibility;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.flashgate.web.Flaw;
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
    static final int SAMPLE_SIZE = 3;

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
        Optional<Flaw.Found> fault = faultOf(cell, shape);
        if (fault.isPresent() || ++ids > MAX_BUYERS) {
            throw column.refusal(cell.line(), fault.orElse(Flaw.TOO_MANY_IDS.with(MAX_BUYERS)));
        }
        strays.add(cell, shape);
        if (shape == Shape.NUMBER) {
            numbers.add(cell);
        }
        if (sample.size() < SAMPLE_SIZE) {
            sample.add(LetterCase.folded(cell.text()));
        }
    }

    private static Optional<Flaw.Found> faultOf(Cell cell, Shape shape) {
        String id = cell.text();
        if (id.getBytes(UTF_8).length > MAX_ID_BYTES) {
            return Optional.of(Flaw.ID_TOO_LONG.with(MAX_ID_BYTES));
        } else if (shape == Shape.NUMBER) {
            return Optional.empty();
        } else if (id.chars().anyMatch(Character::isISOControl)) {
            return Optional.of(Flaw.ID_WITH_CONTROL.with());
        }
        return cell.kind() == Cell.Kind.GUARDED_ID ? Damage.toGuarded(id) : Damage.to(id);
    }

    private Findings finish() {
        if (ids == 0) {
            String heading = column.heading();
            throw heading == null
                    ? Problem.invalid("body", Flaw.NO_IDS)
                    : Problem.invalid("body", Flaw.NO_IDS_IN_COLUMN, heading);
        } else if (column.ifRowNumbers().isPresent() && numbers.mayBeRowNumbers(ids)) {
            throw column.ifRowNumbers().get();
        }
        refuse(numbers.rounded(), Flaw.ID_ROUNDED);
        refuse(numbers.unpadded(), Flaw.ID_UNPADDED);
        if (column.heading() == null) {
            refuse(strays.title(), Flaw.ID_IS_TITLE);
        }
        refuse(strays.note(), Flaw.ID_IS_NOTE);
        return new Findings(ids, column.heading(), List.copyOf(sample), new Skipped(withoutId, guests, totals));
    }

    private void refuse(Optional<Cell> culprit, Flaw flaw) {
        culprit.ifPresent(cell -> {
            throw column.refusal(cell.line(), flaw.with(cell.text()));
        });
    }
}
