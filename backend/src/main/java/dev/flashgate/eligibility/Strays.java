package dev.flashgate.eligibility;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Notices a title above the ids or a note below them, by how it differs from the rest. */
final class Strays {
    /** Fewer ids of one shape say little about the next. */
    private static final int ALIKE_TO_BE_SURE = 3;

    private final Map<Shape, Integer> shapes = new EnumMap<>(Shape.class);
    private @Nullable Cell first;
    private @Nullable Cell last;
    private int count;
    private int phrasesAtTop;
    private int phrasesAtEnd;

    void add(Cell cell, Shape shape) {
        first = first == null ? cell : first;
        last = cell;
        phrasesAtTop += shape == Shape.PHRASE && phrasesAtTop == count ? 1 : 0;
        phrasesAtEnd = shape == Shape.PHRASE ? phrasesAtEnd + 1 : 0;
        shapes.merge(shape, 1, Integer::sum);
        count++;
    }

    Optional<Cell> title() {
        return unguarded(first)
                .filter(cell -> count > 1)
                .filter(cell -> Heading.of(cell.text()) != Heading.NONE
                        || switch (Shape.of(cell.text())) {
                            case PHRASE -> phrasesAreOnlyAtTheEnds();
                            case WORD -> countOf(Shape.WORD) == 1;
                            case WITH_DIGITS -> standsOut(cell);
                            case NUMBER, ADDRESS -> false;
                        });
    }

    Optional<Cell> note() {
        return unguarded(last).filter(cell -> switch (Shape.of(cell.text())) {
            case PHRASE -> phrasesAreOnlyAtTheEnds() && count - phrasesAtEnd > 1;
            case WORD -> standsOut(cell);
            case NUMBER ->
                countOf(Shape.ADDRESS) == count - 1 && Long.toString(count - 1).equals(cell.text());
            case WITH_DIGITS, ADDRESS -> false;
        });
    }

    private boolean phrasesAreOnlyAtTheEnds() {
        return countOf(Shape.PHRASE) == phrasesAtTop + phrasesAtEnd;
    }

    /** All the others are numbers, or all addresses, and this does not start as a user name would. */
    private boolean standsOut(Cell cell) {
        int alike = Math.max(countOf(Shape.NUMBER), countOf(Shape.ADDRESS));
        return alike == count - 1
                && alike >= ALIKE_TO_BE_SURE
                && !Character.isLowerCase(cell.text().charAt(0));
    }

    private int countOf(Shape shape) {
        return shapes.getOrDefault(shape, 0);
    }

    private static Optional<Cell> unguarded(@Nullable Cell cell) {
        return Optional.ofNullable(cell).filter(each -> each.kind() == Cell.Kind.ID);
    }
}
