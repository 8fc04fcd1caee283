package dev.flashgate.report;

import java.util.regex.Pattern;

/** Keeps a spreadsheet from taking text for anything else. */
final class Cells {
    /** Also after a semicolon or a line break, where some locales start a new cell whatever the quotes say. */
    private static final Pattern FORMULA_START = Pattern.compile("(?<=^|[;\\t\\r\\n])(?=[\\s\"]*+[=+\\-@＝＋－＠])");

    private static final Pattern VALUE = Pattern.compile(
            "(?i)true|false|#.*|[\\d\\s\\p{Sc}.,:/%()e+-]*(?:(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\\d\\s.,/-]*|[ap]m)?");
    private static final int UUID_LENGTH = 36;

    private Cells() {}

    /** A would-be formula gets an apostrophe, and a would-be number or date a tab, which shows as nothing. */
    static String asText(String text) {
        int digits = 0;
        int hyphens = 0;
        int letters = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            digits += c >= '0' && c <= '9' ? 1 : 0;
            hyphens += c == '-' && i > 0 ? 1 : 0;
            letters += c >= 'a' && c <= 'z' ? 1 : 0;
        }
        // Nearly every id is a number or a UUID, and the patterns would halve the export's speed.
        if (digits == text.length()) {
            return text.isEmpty() ? text : "\t" + text;
        } else if (text.length() == UUID_LENGTH && hyphens == 4 && digits + hyphens + letters == UUID_LENGTH) {
            return text;
        }
        String harmless = FORMULA_START.matcher(text).replaceAll("'");
        return VALUE.matcher(harmless).matches() ? "\t" + harmless : harmless;
    }
}
