package dev.flashgate.sheet;

import dev.flashgate.web.Flaw;
import dev.flashgate.web.Problem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects a file's bad cells, each with the first thing that is wrong with it. */
final class Mistakes {
    static final int MAX_LISTED = 100;

    private record Place(long line, @Nullable String column) {}

    private final Set<Place> places = new HashSet<>();
    private final List<Problem.BadCell> cells = new ArrayList<>();
    private boolean zoneAskedFor;

    void add(Cell cell, Flaw.Found found) {
        add(new Problem.BadCell(cell.line(), cell.heading().text(), cell.text(), found));
    }

    void add(long line, @Nullable String column, Flaw.Found found) {
        add(new Problem.BadCell(line, column, null, found));
    }

    /** Looking further would add nothing to the answer. */
    boolean isFull() {
        return cells.size() > MAX_LISTED;
    }

    void throwIfAny() {
        if (!cells.isEmpty()) {
            throw Problem.inCells(
                    cells.stream()
                            .sorted(Comparator.comparingLong(Problem.BadCell::line))
                            .limit(MAX_LISTED)
                            .toList(),
                    isFull());
        }
    }

    private void add(Problem.BadCell cell) {
        // One zone mends every time, so those must not crowd out the other mistakes.
        boolean needsZone = cell.found().flaw() == Flaw.NO_ZONE;
        if (places.add(new Place(cell.line(), cell.column())) && !(needsZone && zoneAskedFor)) {
            cells.add(cell);
        }
        zoneAskedFor |= needsZone;
    }
}
