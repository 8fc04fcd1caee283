package dev.flashgate.eligibility;

/** What a cell looks like. One that is unlike all its neighbours is often a title or a note. */
enum Shape {
    NUMBER,
    ADDRESS,
    WITH_DIGITS,
    WORD,
    PHRASE;

    static Shape of(String text) {
        int digits = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (Character.isSpaceChar(c) || c == '：') {
                return PHRASE;
            }
            digits += c >= '0' && c <= '9' ? 1 : 0;
        }
        if (LetterCase.isAddress(text)) {
            return ADDRESS;
        }
        return digits == 0 ? WORD : digits == text.length() ? NUMBER : WITH_DIGITS;
    }

    /** Whether it can hardly be a heading. */
    boolean isData() {
        return this == NUMBER || this == ADDRESS;
    }
}
