package dev.flashgate.eligibility;

import java.util.regex.Pattern;

/** An e-mail address is listed and looked up with A to Z in small letters. The edge's lookup.lua has the same rule. */
final class LetterCase {
    private static final Pattern ADDRESS = Pattern.compile("[^@]+@[^@.]+\\.[^@]+");

    private LetterCase() {}

    static boolean isAddress(String id) {
        return id.indexOf('@') > 0 && ADDRESS.matcher(id).matches();
    }

    static String folded(String id) {
        if (!isAddress(id)) {
            return id;
        }
        // Not toLowerCase: Redis knows only these letters, and Unicode would turn a Kelvin sign into a k.
        char[] letters = id.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            if (letters[i] >= 'A' && letters[i] <= 'Z') {
                letters[i] = Character.toLowerCase(letters[i]);
            }
        }
        return new String(letters);
    }
}
