package dev.flashgate.platform;

import java.util.List;

/** The names of the Redis keys that the edge or the command also uses, from {@code edge/redis/keys.json}. */
public record SharedKeys(String salePrefix, List<String> saleKeys, String trafficPrefix) {
    public static final SharedKeys NAMES = Json.MAPPER.readValue(Resources.text("redis/keys.json"), SharedKeys.class);
}
