package dev.flashgate.sheet;

import static java.util.stream.Collectors.joining;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** Takes the differences that mean nothing out of typed text. */
final class Spelling {
    private static final Pattern SPACES = Pattern.compile("\\s+");
    private static final Pattern NOT_WORDS = Pattern.compile("[^\\p{L}\\p{N}]+");
    private static final Pattern ACCENTS = Pattern.compile("\\p{M}+");

    private Spelling() {}

    /** With ordinary digits, signs and single spaces in place of full-width and no-break ones. */
    static String plain(String text) {
        return SPACES.matcher(Normalizer.normalize(text, Normalizer.Form.NFKC)).replaceAll(" ");
    }

    /** Only the letters and digits, so that "Starts at" is startsAt. */
    static String bare(String text) {
        return NOT_WORDS.matcher(plain(text).toLowerCase(Locale.ROOT)).replaceAll("");
    }

    /** "XL" gives xl, and "42.5" gives 42-5. A letter that a slug cannot have is spelled as its code point. */
    static String slug(String text) {
        String unaccented = ACCENTS.matcher(Normalizer.normalize(text, Normalizer.Form.NFKD))
                .replaceAll("");
        return NOT_WORDS
                .matcher(unaccented.toLowerCase(Locale.ROOT))
                .replaceAll(" ")
                .strip()
                .replace(' ', '-')
                .codePoints()
                .mapToObj(letter -> letter < 128 ? Character.toString(letter) : "u" + Integer.toHexString(letter))
                .collect(joining());
    }
}
