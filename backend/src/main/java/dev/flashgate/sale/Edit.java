package dev.flashgate.sale;

import dev.flashgate.platform.Json;
import dev.flashgate.web.Fields;
import dev.flashgate.web.Problem;
import java.io.InputStream;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.NullNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/** An operator's changes to a sale, and what they last saw of it. */
record Edit(Fields changes, @Nullable Fields expected) {
    private static final String EXPECTED = "expected";
    private static final List<String> FIELDS =
            Stream.concat(SaleInput.EDITABLE.stream(), Stream.of(EXPECTED)).toList();

    static Edit read(InputStream body) {
        Fields sent = Fields.read(body, FIELDS);
        return new Edit(
                Fields.of(sent.asSent().asObject().deepCopy().without(EXPECTED), SaleInput.EDITABLE),
                sent.has(EXPECTED) ? sent.object(EXPECTED, SaleInput.EDITABLE) : null);
    }

    /** A field that already has its new value is no clash, so that an edit whose answer was lost can be sent again. */
    void requireNoClash(Supplier<SaleReport> report) {
        Fields seen = expected;
        if (seen == null) {
            return;
        }
        // By way of text, so that numbers get the same kind of node as the request's.
        Fields present = Fields.of(
                Json.MAPPER.readTree(Json.write(report.get())).asObject().retain(SaleInput.EDITABLE),
                SaleInput.EDITABLE);
        List<String> clashes = SaleInput.EDITABLE.stream()
                .filter(name -> seen.mentions(name) && !agree(seen, present, name))
                .filter(name -> !(changes.mentions(name) && agree(changes, present, name)))
                .toList();
        if (!clashes.isEmpty()) {
            throw new Problem(
                            409,
                            "changed_meanwhile",
                            "Somebody else has changed " + String.join(", ", clashes) + ", so nothing was saved.")
                    .with("fields", clashes);
        }
    }

    private static boolean agree(Fields sent, Fields present, String name) {
        JsonNode salesPrice = present.asSent().path("price");
        return meaning(sent, name, salesPrice).equals(meaning(present, name, salesPrice));
    }

    /** One spelling for all that mean the same. */
    private static JsonNode meaning(Fields fields, String name, JsonNode salesPrice) {
        JsonNode value = fields.asSent().path(name);
        if (!fields.has(name) || value.equals(StringNode.valueOf("")) || (value.isObject() && value.isEmpty())) {
            return NullNode.getInstance();
        }
        return switch (name) {
            case "startsAt", "endsAt" -> StringNode.valueOf(fields.time(name).toString());
            case "currency" -> StringNode.valueOf(fields.currency(name));
            case "items" -> value.isArray() ? withoutCounts(value, salesPrice) : value;
            default -> value;
        };
    }

    private static JsonNode withoutCounts(JsonNode items, JsonNode salesPrice) {
        ArrayNode offered = Json.MAPPER.createArrayNode();
        for (JsonNode item : items) {
            ObjectNode kept = offered.addObject().set("price", salesPrice);
            ItemInput.FIELDS.stream().filter(item::hasNonNull).forEach(name -> kept.set(name, item.get(name)));
        }
        return offered;
    }
}
