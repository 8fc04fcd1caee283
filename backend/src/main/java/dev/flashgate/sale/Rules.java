package dev.flashgate.sale;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.flashgate.platform.Json;
import dev.flashgate.web.Fields;
import dev.flashgate.web.Flaw;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * Who may take part in a sale, and how fast. Each can be changed while it runs.
 *
 * @param requiredClaims a JSON object
 */
public record Rules(
        int maxHolds,
        @Nullable Integer turnSeconds,
        @Nullable Integer releasePerMinute,
        @Nullable String requiredClaims) {
    static final List<String> FIELDS = List.of("maxHolds", "turnSeconds", "releasePerMinute", "requires");

    private static final int DEFAULT_MAX_HOLDS = 3;
    private static final int DEFAULT_TURN_SECONDS = 60;
    private static final int MOST_HOLDS = 1000;
    private static final int LONGEST_TURN_SECONDS = 86_400;
    private static final int MOST_CLAIMS = 10;
    private static final int MOST_VALUES = 50;
    private static final int LONGEST_TEXT = 200;

    public static Rules defaultsOf(Mode mode) {
        return new Rules(DEFAULT_MAX_HOLDS, mode == Mode.QUEUE ? DEFAULT_TURN_SECONDS : null, null, null);
    }

    /** A field that is sent as null gets its default. */
    Rules edited(Fields fields, Mode mode) {
        if (mode != Mode.QUEUE && fields.has("turnSeconds")) {
            throw fields.invalid("turnSeconds", Flaw.ONLY_FOR_QUEUES);
        } else if (mode == Mode.FIRST_COME && fields.has("releasePerMinute")) {
            throw fields.invalid("releasePerMinute", Flaw.ONLY_WITH_ENTRIES);
        }
        return new Rules(
                fields.mentions("maxHolds") ? fields.integerOr(DEFAULT_MAX_HOLDS, "maxHolds", 1, MOST_HOLDS) : maxHolds,
                mode == Mode.QUEUE && fields.mentions("turnSeconds")
                        ? Integer.valueOf(
                                fields.integerOr(DEFAULT_TURN_SECONDS, "turnSeconds", 1, LONGEST_TURN_SECONDS))
                        : turnSeconds,
                SaleInput.edited(fields, "releasePerMinute", releasePerMinute, name ->
                        (int) fields.integer(name, 1, Sale.MAX_STOCK)),
                SaleInput.edited(fields, "requires", requiredClaims, name -> claimsIn(fields, name)));
    }

    private static String claimsIn(Fields fields, String name) {
        JsonNode claims = fields.asSent().path(name);
        if (!claims.isObject()
                || claims.size() > MOST_CLAIMS
                || !claims.propertyStream()
                        .allMatch(claim -> isText(claim.getKey()) && isAllowance(claim.getValue()))) {
            throw fields.invalid(name, Flaw.NOT_CLAIMS, MOST_CLAIMS, MOST_VALUES);
        }
        return Json.write(claims);
    }

    private static boolean isAllowance(JsonNode allowed) {
        return allowed.isArray()
                ? !allowed.isEmpty()
                        && allowed.size() <= MOST_VALUES
                        && allowed.valueStream().allMatch(Rules::isValue)
                : isValue(allowed);
    }

    /** The edge compares numbers as doubles, so only small ones are exact. */
    private static boolean isValue(JsonNode value) {
        return value.isBoolean() || value.isInt() || (value.isString() && isText(value.stringValue()));
    }

    private static boolean isText(String text) {
        return !text.isEmpty()
                && text.length() <= LONGEST_TEXT
                && UTF_8.newEncoder().canEncode(text);
    }
}
