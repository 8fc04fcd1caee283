package dev.flashgate.sheet;

import dev.flashgate.web.Flaw;
import java.time.ZoneId;
import java.util.Currency;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.LongNode;
import tools.jackson.databind.node.StringNode;

/** How a cell's text becomes the API's value. */
enum Kind {
    TEXT,
    /** Text that may be all digits, which a spreadsheet then takes for a number. */
    CODE,
    /** The values that a token's claim may have. */
    CLAIM,
    CURRENCY,
    CHOICE,
    WHOLE,
    AMOUNT,
    TIME;

    private static final Pattern SCIENTIFIC = Pattern.compile("\\d([.,]\\d+)?[Ee]\\+\\d+");

    /** The console's words for the choices. The API's own need no entry. */
    private static final Map<String, String> CHOICES = Map.of(
            "firstcome", "first_come",
            "firstcomefirstserved", "first_come",
            "先到先得", "first_come",
            "fairline", "queue",
            "排队", "queue",
            "抽签", "draw",
            "lefttotheshop", "none",
            "由商城处理", "none",
            "couriersgrabjobs", "courier",
            "配送员抢单", "courier");

    /** @param currency null if the sale's is missing or wrong */
    JsonNode read(String text, @Nullable Currency currency, @Nullable ZoneId zone) {
        if ((this == CODE || this == CLAIM) && SCIENTIFIC.matcher(text).matches()) {
            throw Cell.refusal(Flaw.ID_FORMATTED, text);
        }
        return switch (this) {
            case TEXT, CODE -> StringNode.valueOf(text.replace("\r\n", "\n"));
            case CLAIM -> ClaimValues.read(text);
            case CURRENCY -> StringNode.valueOf(text.toUpperCase(Locale.ROOT));
            case CHOICE -> StringNode.valueOf(CHOICES.getOrDefault(Spelling.bare(text), text.toLowerCase(Locale.ROOT)));
            case WHOLE -> LongNode.valueOf(Amounts.whole(text));
            case AMOUNT -> LongNode.valueOf(Amounts.minorUnits(text, currency));
            case TIME -> StringNode.valueOf(Times.read(text, zone).toString());
        };
    }
}
