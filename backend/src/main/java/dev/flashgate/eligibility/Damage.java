package dev.flashgate.eligibility;

import dev.flashgate.web.Flaw;
import java.util.Optional;
import java.util.regex.Pattern;

/** The signs, in one cell, that an id is no longer what the shop has. */
final class Damage {

    private static final String MONTH = "(jan|feb|mar|mär|mrz|apr|may|mai|jun|jul|aug|sept?|oct|okt|nov|dec|dez)";
    private static final String DAY = "(0?[1-9]|[12]\\d|3[01])";
    private static final String YEAR = "(19|20)\\d\\d";
    private static final String TIME = "\\d\\d?:\\d\\d(:\\d\\d)?( ?[ap]m)?";

    private static final Pattern FORMATTED = anyOf(
            "\\d([.,]\\d+)?e\\+\\d+|\\d[.,]\\d+e-?\\d+",
            "\\d+[.,]0+",
            "[1-9]\\d{0,2}([,.'’\\h]\\d{3})+([.,]0+)?",
            "[1-9]\\d?(,\\d\\d)+,\\d{3}",
            "\\p{Sc}\\h?\\d[\\d.,\\h]*|\\d[\\d.,\\h]*[\\p{Sc}%]");

    private static final Pattern CONVERTED = anyOf(
            "(" + YEAR + "[-/.]" + DAY + "[-/.]" + DAY + "|" + DAY + "[-/.]" + DAY + "[-/.]" + YEAR + ")([ t]" + TIME
                    + ")?",
            DAY + "/" + DAY + "(/\\d\\d)?",
            DAY + "(-|\\. ?)" + MONTH + "(-\\d{2,4})?|" + MONTH + "-\\d\\d",
            "(\\d{4}年)?\\d\\d?月(\\d\\d?日)?",
            TIME,
            "(?-i:TRUE|FALSE)");

    private static final Pattern ERROR = anyOf("#{3,}|#(name\\?|(value|ref|num|null|div/0|spill)!)|err:\\d+");

    private Damage() {}

    static Optional<Flaw.Found> to(String id) {
        return CONVERTED.matcher(id).matches() ? Optional.of(Flaw.ID_CONVERTED.with(id)) : toGuarded(id);
    }

    /** An id that was marked as text may look like a date. */
    static Optional<Flaw.Found> toGuarded(String id) {
        if (FORMATTED.matcher(id).matches()) {
            return Optional.of(Flaw.ID_FORMATTED.with(id));
        } else if (ERROR.matcher(id).matches()) {
            return Optional.of(Flaw.ID_IS_ERROR.with(id));
        } else if (id.contains("**") || id.indexOf('\uFFFD') >= 0) {
            return Optional.of(Flaw.ID_MASKED.with(id));
        }
        return Optional.empty();
    }

    private static Pattern anyOf(String... forms) {
        return Pattern.compile(String.join("|", forms), Pattern.CASE_INSENSITIVE);
    }
}
