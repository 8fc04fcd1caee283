package dev.flashgate.sale;

import dev.flashgate.platform.Json;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.type.TypeReference;

/** What a sale shows to buyers, and where it finds the shop. {@code attributes} is a JSON object of texts. */
public record Listing(
        String title,
        String description,
        @Nullable String imageUrl,
        String attributes,
        @Nullable String webhookUrl,
        @Nullable String loginUrl,
        @Nullable String checkoutUrl) {

    static final Listing BLANK = new Listing("", "", null, "{}", null, null, null);

    public Map<String, String> attributeMap() {
        return Json.MAPPER.readValue(attributes, new TypeReference<LinkedHashMap<String, String>>() {});
    }
}
