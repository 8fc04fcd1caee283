package dev.flashgate.platform;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Locale;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.json.JsonMapper;

/** The one JSON dialect, for requests, answers and stored payloads. */
@Configuration(proxyBeanMethods = false)
public class Json {
    public static final JsonMapper MAPPER = JsonMapper.builder()
            .enable(EnumFeature.WRITE_ENUMS_TO_LOWERCASE)
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .changeDefaultPropertyInclusion(inclusion -> inclusion.withValueInclusion(JsonInclude.Include.NON_NULL))
            .build();

    public static String write(Object value) {
        return MAPPER.writeValueAsString(value);
    }

    /** An enum constant as it is spelled in JSON, SQL and Redis. */
    public static String name(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    @Bean
    JsonMapper jsonMapper() {
        return MAPPER;
    }
}
