package dev.flashgate.sheet;

import static java.lang.Integer.parseInt;
import static java.util.Objects.requireNonNullElse;

import dev.flashgate.web.Flaw;
import dev.flashgate.web.Problem;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads times as spreadsheets write them, and refuses any that could mean two instants or none. */
final class Times {
    private static final int MAX_LENGTH = 80;
    private static final Pattern TIME = Pattern.compile(
            "(?<date>.+?)(?:T|,? |(?<=日))(?<hour>\\d\\d?):(?<minute>\\d\\d)(?::(?<second>\\d\\d)(?:[.,](?<fraction>\\d{1,9}))?)?"
                    + " ?(?:(?<half>[AP])\\.?M\\.?)? ?(?<offset>Z|(?:UTC|GMT)?[+-][\\d:]+|UTC|GMT)?");
    private static final Pattern YEAR_FIRST = Pattern.compile("(\\d{4})[-/.年] ?(\\d\\d?)[-/.月] ?(\\d\\d?)[.日]?");
    private static final Pattern YEAR_LAST = Pattern.compile("(\\d\\d?)([-/.]) ?(\\d\\d?)\\2 ?(\\d{4})");
    private static final List<Pattern> WITH_MONTH_NAME = List.of(
            Pattern.compile("(?<day>\\d\\d?)[ -](?<month>[A-Z]{3,})[ -](?<year>\\d{4})"),
            Pattern.compile("(?<month>[A-Z]{3,}) (?<day>\\d\\d?),? (?<year>\\d{4})"));

    private Times() {}

    /** @param zone for a time that has no offset */
    static Instant read(String text, @Nullable ZoneId zone) {
        Matcher parts = TIME.matcher(Spelling.plain(text).toUpperCase(Locale.ROOT));
        if (text.length() > MAX_LENGTH || !parts.matches()) {
            throw unreadable(text);
        }
        try {
            LocalDateTime time = date(parts.group("date"), text).atTime(timeOfDay(parts, text));
            String offset = parts.group("offset");
            return time.toInstant(offset == null ? onlyOffset(time, zone, text) : offset(offset));
        } catch (DateTimeException _) {
            throw unreadable(text);
        }
    }

    /** Also as in GMT+5:45. */
    private static ZoneOffset offset(String typed) {
        return ZoneId.of(typed.replaceFirst("([+-])(\\d:)", "$10$2")).getRules().getOffset(Instant.EPOCH);
    }

    private static LocalDate date(String date, String text) {
        Matcher parts = YEAR_FIRST.matcher(date);
        if (parts.matches()) {
            return LocalDate.of(parseInt(parts.group(1)), parseInt(parts.group(2)), parseInt(parts.group(3)));
        } else if (!parts.usePattern(YEAR_LAST).matches()) {
            return withMonthName(date).orElseThrow(() -> unreadable(text));
        }
        int first = parseInt(parts.group(1));
        int second = parseInt(parts.group(3));
        int year = parseInt(parts.group(4));
        // Those who write points all put the day first.
        if (parts.group(2).equals(".") || first > 12 || first == second) {
            return LocalDate.of(year, second, first);
        } else if (second > 12) {
            return LocalDate.of(year, first, second);
        }
        throw Cell.refusal(
                Flaw.AMBIGUOUS_DATE, text, LocalDate.of(year, second, first), LocalDate.of(year, first, second));
    }

    private static Optional<LocalDate> withMonthName(String date) {
        return WITH_MONTH_NAME.stream()
                .map(pattern -> pattern.matcher(date))
                .filter(Matcher::matches)
                .flatMap(parts -> Stream.of(Month.values())
                        .filter(month -> month.name().startsWith(parts.group("month")))
                        .map(month -> LocalDate.of(parseInt(parts.group("year")), month, parseInt(parts.group("day")))))
                .findAny();
    }

    private static LocalTime timeOfDay(Matcher parts, String text) {
        int hour = parseInt(parts.group("hour"));
        String half = parts.group("half");
        if (half != null && (hour < 1 || hour > 12)) {
            throw unreadable(text);
        }
        String nanos = (requireNonNullElse(parts.group("fraction"), "") + "0".repeat(9)).substring(0, 9);
        return LocalTime.of(
                half == null ? hour : hour % 12 + (half.equals("P") ? 12 : 0),
                parseInt(parts.group("minute")),
                parseInt(requireNonNullElse(parts.group("second"), "0")),
                parseInt(nanos));
    }

    private static ZoneOffset onlyOffset(LocalDateTime time, @Nullable ZoneId zone, String text) {
        if (zone == null) {
            throw Cell.refusal(Flaw.NO_ZONE, text);
        }
        List<ZoneOffset> offsets = zone.getRules().getValidOffsets(time);
        return switch (offsets.size()) {
            case 0 -> throw Cell.refusal(Flaw.SKIPPED_TIME, text, zone);
            case 1 -> offsets.getFirst();
            default -> throw Cell.refusal(Flaw.REPEATED_TIME, text, zone, offsets.getFirst(), offsets.getLast());
        };
    }

    private static Problem unreadable(String text) {
        return Cell.refusal(Flaw.UNREADABLE_TIME, text);
    }
}
