package dev.flashgate.sheet;

import dev.flashgate.web.Flaw;
import dev.flashgate.web.Problem;

record Cell(long line, Heading heading, String text) {
    /** For readers of text, which do not know where it stands. */
    static Problem refusal(Flaw flaw, Object... values) {
        return Problem.invalid("cell", flaw, values);
    }

    boolean isFilled() {
        return !text.isEmpty();
    }
}
