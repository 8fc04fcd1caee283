package dev.flashgate.csv;

import java.util.List;

/** A row of a file, and the line on which it starts. */
public record Row(long line, List<String> fields) {
    /** Stands after the last row. */
    public static final Row END = new Row(0, List.of());

    /** The text without what cannot be seen around it, which comes with copying from web pages and chats. */
    public static String trimmed(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isInvisible(text.charAt(start))) {
            start++;
        }
        while (start < end && isInvisible(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    public String cell(int index) {
        return index < fields.size() ? trimmed(fields.get(index)) : "";
    }

    public List<String> filled() {
        return fields.stream().map(Row::trimmed).filter(cell -> !cell.isEmpty()).toList();
    }

    public boolean isEmptyFrom(int index) {
        for (int i = index; i < fields.size(); i++) {
            if (!cell(i).isEmpty()) {
                return false;
            }
        }
        return true;
    }

    private static boolean isInvisible(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT;
    }
}
