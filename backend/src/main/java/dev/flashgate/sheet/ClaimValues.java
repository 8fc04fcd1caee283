package dev.flashgate.sheet;

import dev.flashgate.csv.Row;
import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** Reads a cell such as {@code gold, staff}. The edge tells 7 from "7" and true from "true", so quotes make text. */
final class ClaimValues {
    private static final Pattern VALUE = Pattern.compile("[\\h\\v]*+(?:\"([^\"]*+)\"\\h*+|([^,，]*+))([,，]|\\z)");
    private static final Pattern WHOLE = Pattern.compile("0|-?[1-9]\\d{0,9}");
    /** A spreadsheet saves these in capitals. */
    private static final Pattern FLAG = Pattern.compile("true|false", Pattern.CASE_INSENSITIVE);

    private ClaimValues() {}

    /** An empty value is kept, for the sale's check to refuse. */
    static JsonNode read(String text) {
        ArrayNode values = JsonNodeFactory.instance.arrayNode();
        Matcher next = VALUE.matcher(text);
        while (next.find()) {
            if (next.group(1) == null) {
                addUnquoted(values, Row.trimmed(next.group(2)));
            } else {
                values.add(next.group(1));
            }
            if (next.group(3).isEmpty()) {
                break;
            }
        }
        return values.size() == 1 ? values.get(0) : values;
    }

    private static void addUnquoted(ArrayNode values, String text) {
        if (FLAG.matcher(text).matches()) {
            values.add(Boolean.parseBoolean(text));
        } else if (WHOLE.matcher(text).matches() && new BigInteger(text).bitLength() < Integer.SIZE) {
            values.add(Integer.parseInt(text));
        } else {
            values.add(text);
        }
    }
}
