package dev.flashgate.stack;

import dev.flashgate.base.Json;
import dev.flashgate.base.Project;
import tools.jackson.databind.JsonNode;

/** The Redis keys that are copies of MySQL, as the edge and the backend name them. */
public final class RedisKeys {
    private static final JsonNode NAMES = Json.MAPPER.readTree(Project.file("edge/redis/keys.json"));

    private RedisKeys() {}

    public static String ofSale(String saleId, String name) {
        return NAMES.path("salePrefix").asString().formatted(saleId) + name;
    }
}
