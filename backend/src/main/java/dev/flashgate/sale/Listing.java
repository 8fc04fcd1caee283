package dev.flashgate.sale;

import dev.flashgate.platform.Json;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.type.TypeReference;

/** What a sale shows, and where it finds the shop. {@code attributes} and {@code metadata} are JSON objects of texts. */
public record Listing(
        String title,
        String description,
        @Nullable String imageUrl,
        String attributes,
        @Nullable String webhookUrl,
        @Nullable String loginUrl,
        @Nullable String checkoutUrl,
        @Nullable String collection,
        @Nullable Long listPrice,
        @Nullable String sku,
        @Nullable String metadata) {

    /** Stands for the sale's id in the addresses that buyers are sent to. */
    static final String SALE_BLANK = "{sale}";

    static final Listing BLANK = new Listing("", "", null, "{}", null, null, null, null, null, null, null);

    public static String filledIn(String url, String saleId) {
        return url.replace(SALE_BLANK, saleId);
    }

    public Map<String, String> attributeMap() {
        return texts(attributes);
    }

    /** Buyers must never see it. */
    public @Nullable Map<String, String> metadataMap() {
        return metadata == null ? null : texts(metadata);
    }

    private static Map<String, String> texts(String json) {
        return Json.MAPPER.readValue(json, new TypeReference<LinkedHashMap<String, String>>() {});
    }
}
