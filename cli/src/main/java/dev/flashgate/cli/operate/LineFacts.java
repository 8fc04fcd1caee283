package dev.flashgate.cli.operate;

import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** A line's shuffle is published as a draw, whose names would mislead: it "closes" when the line opens. */
final class LineFacts {
    private static final Map<String, String> NAMES =
            Map.of("closesAt", "opensAt", "entries", "shuffled", "offered", "admitted");
    private static final Map<String, String> PHASES =
            Map.of("entering", "before_opening", "counting", "shuffling", "allotting", "admitting");

    private LineFacts() {}

    static boolean isLine(JsonNode facts) {
        return facts.has("length");
    }

    /** A draw's facts stay as they are. */
    static JsonNode reworded(JsonNode facts) {
        if (!isLine(facts)) {
            return facts;
        }
        ObjectNode line = JsonNodeFactory.instance.objectNode();
        facts.forEachEntry((name, value) -> line.set(NAMES.getOrDefault(name, name), value));
        String phase = facts.path("phase").asString();
        return line.put("phase", PHASES.getOrDefault(phase, phase))
                .put(
                        "waiting",
                        facts.path("length").asInt() - facts.path("offered").asInt())
                .without("passedOver");
    }
}
