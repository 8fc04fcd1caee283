package dev.flashgate.eligibility;

import dev.flashgate.csv.Row;
import dev.flashgate.web.Flaw;
import dev.flashgate.web.Problem;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where a file has its ids.
 *
 * @param headings null in a file that has just one id on each line
 * @param ifRowNumbers the refusal that is due if the column turns out only to number the rows
 */
record IdColumn(char separator, @Nullable Row headings, int index, Optional<Problem> ifRowNumbers) {
    @Nullable
    String heading() {
        return headings == null ? null : headings.cell(index);
    }

    long headingLine() {
        return headings == null ? 0 : headings.line();
    }

    int width() {
        return headings == null ? 1 : headings.fields().size();
    }

    Problem refusal(long line, Flaw.Found flaw) {
        return Problem.inFile(line, heading(), flaw);
    }
}
