package dev.flashgate.base;

import tools.jackson.databind.json.JsonMapper;

/** The commands' JSON mapper. */
public final class Json {
    public static final JsonMapper MAPPER = JsonMapper.builder().build();

    private Json() {}

    public static String pretty(Object value) {
        return MAPPER.writerWithDefaultPrettyPrinter().writeValueAsString(value);
    }
}
