package dev.flashgate.eligibility;

import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What only shows in all the ids that are plain numbers together: lost digits, lost zeros, and row numbers. */
final class Numbers {
    /** A spreadsheet keeps this many digits of a number, and makes the rest zeros. */
    private static final int KEPT_DIGITS = 15;

    /** A last digit is zero by chance once in ten, but once in five in ids that end in zero bits. */
    private static final double CHANCE_OF_A_ZERO = 0.2;

    private static final double TOO_UNLIKELY = 1e-4;
    private static final int ZEROS_TO_BE_SURE = 3;

    private static final class OfOneLength {
        final Cell first;
        int count;
        int padded;
        int zeroed;

        @Nullable
        Cell firstZeroed;

        OfOneLength(Cell first) {
            this.first = first;
        }
    }

    private final SortedMap<Integer, OfOneLength> byLength = new TreeMap<>();
    private long lowest = Long.MAX_VALUE;
    private long highest;
    private int small;

    void add(Cell cell) {
        String digits = cell.text();
        OfOneLength same = byLength.computeIfAbsent(digits.length(), _ -> new OfOneLength(cell));
        same.count++;
        if (digits.charAt(0) == '0') {
            same.padded++;
        } else if (digits.length() <= KEPT_DIGITS) {
            long number = Long.parseLong(digits);
            lowest = Math.min(lowest, number);
            highest = Math.max(highest, number);
            small++;
        } else if (cell.kind() == Cell.Kind.ID
                && digits.chars().skip(KEPT_DIGITS).allMatch(digit -> digit == '0')) {
            if (same.zeroed++ == 0) {
                same.firstZeroed = cell;
            }
        }
    }

    /** Whether all of so many ids count up from the top, in any order and with some rows taken out. */
    boolean mayBeRowNumbers(int ids) {
        return small == ids && lowest <= 2 && highest <= 2L * ids;
    }

    /** The first of the long ids that end in zeros, if they are too many for chance. */
    Optional<Cell> rounded() {
        int zeros = 0;
        boolean allAreZeroed = true;
        Cell example = null;
        for (var entry : byLength.tailMap(KEPT_DIGITS + 1).entrySet()) {
            OfOneLength same = entry.getValue();
            int lost = entry.getKey() - KEPT_DIGITS;
            double expected = same.count * Math.pow(CHANCE_OF_A_ZERO, lost);
            // Chernoff's bound on the chance of so many.
            if (same.zeroed > expected && Math.pow(Math.E * expected / same.zeroed, same.zeroed) < TOO_UNLIKELY) {
                return Optional.ofNullable(same.firstZeroed);
            }
            zeros += same.zeroed * lost;
            allAreZeroed &= same.zeroed == same.count;
            example = same.firstZeroed;
        }
        return Optional.ofNullable(allAreZeroed && zeros >= ZEROS_TO_BE_SURE ? example : null);
    }

    /** An id that is shorter than the one length to which the others are filled with zeros. */
    Optional<Cell> unpadded() {
        if (byLength.size() < 2 || byLength.lastEntry().getValue().padded < ZEROS_TO_BE_SURE) {
            return Optional.empty();
        }
        boolean shorterArePlain =
                byLength.headMap(byLength.lastKey()).values().stream().allMatch(shorter -> shorter.padded == 0);
        return Optional.of(byLength.firstEntry().getValue().first)
                .filter(cell -> shorterArePlain && cell.kind() == Cell.Kind.ID);
    }
}
