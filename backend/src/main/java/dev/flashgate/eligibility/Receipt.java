package dev.flashgate.eligibility;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a file of ids was read. {@code buyers} counts the different ones. */
record Receipt(
        boolean dryRun,
        int buyers,
        int repeats,
        @Nullable String column,
        List<String> sample,
        IdCheck.Skipped skipped) {
    static Receipt of(boolean dryRun, int buyers, IdCheck.Findings found, List<String> sample) {
        return new Receipt(dryRun, buyers, found.ids() - buyers, found.column(), sample, found.skipped());
    }
}
