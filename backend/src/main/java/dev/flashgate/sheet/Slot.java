package dev.flashgate.sheet;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A value's place in a sale's JSON.
 *
 * @param item its index, or {@link #SALE}
 * @param key an entry's name within the field, or else empty
 */
record Slot(int item, String field, String key) {
    static final int SALE = -1;

    private static final Pattern NAME = Pattern.compile("(?:items\\[(\\d+)]\\.)?(\\w+)\\.?(.*)", Pattern.DOTALL);

    static Slot of(int item, Heading heading) {
        return new Slot(item, heading.column().field, heading.key());
    }

    /** As a refusal spells it: price, attributes.Colour or items[2].stock. */
    static Slot named(String name) {
        Matcher parts = NAME.matcher(name);
        if (!parts.matches()) {
            throw new IllegalArgumentException(name);
        }
        return new Slot(
                parts.group(1) == null ? SALE : Integer.parseInt(parts.group(1)), parts.group(2), parts.group(3));
    }

    JsonNode get(JsonNode sale) {
        JsonNode value = owner(sale).path(field);
        return key.isEmpty() ? value : value.path(key);
    }

    void set(ObjectNode sale, JsonNode value) {
        holder(sale).set(key.isEmpty() ? field : key, value);
    }

    void clear(ObjectNode sale) {
        holder(sale).remove(key.isEmpty() ? field : key);
    }

    private ObjectNode holder(ObjectNode sale) {
        ObjectNode owner = owner(sale).asObject();
        return key.isEmpty() ? owner : owner.withObjectProperty(field);
    }

    private JsonNode owner(JsonNode sale) {
        return item == SALE ? sale : sale.path("items").path(item);
    }
}
