package dev.flashgate.page;

import com.samskivert.mustache.Escapers;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Map;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** How a shop makes the page its own. An empty logo or template means the built-in one. */
@ConfigurationProperties("flashgate.page")
record PageSettings(
        @DefaultValue("") String logoUrl,
        @DefaultValue("#c8281e") String colour,
        @DefaultValue("") String template) {

    PageSettings {
        if (!logoUrl.isEmpty() && !isImageAddress(logoUrl)) {
            throw new IllegalArgumentException(
                    "flashgate.page.logo-url must be an http or https URL, or a path such as /media/logo.svg");
        }
        if (!colour.matches("#\\p{XDigit}{6}")) {
            throw new IllegalArgumentException(
                    "flashgate.page.colour must be #rrggbb, such as #0a66c2, not \"" + colour + "\"");
        }
    }

    /** As templates take it. */
    Map<String, Object> brand() {
        Colour fill = Colour.parse(colour);
        return Map.of(
                "logoUrl",
                Escapers.HTML.escape(logoUrl),
                "colour",
                fill.hex(),
                "labelColour",
                fill.label().hex(),
                "textColour",
                fill.asText().hex());
    }

    private static boolean isImageAddress(String text) {
        try {
            var uri = new URI(text);
            return text.matches("/[^/].*")
                    || (text.matches("https?://.*") && uri.getHost() != null && uri.getUserInfo() == null);
        } catch (URISyntaxException e) {
            return false;
        }
    }
}
