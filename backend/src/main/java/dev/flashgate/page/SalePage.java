package dev.flashgate.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import dev.flashgate.platform.Resources;
import dev.flashgate.sale.Listing;
import dev.flashgate.sale.Sale;
import dev.flashgate.sale.Terms;
import java.util.Currency;
import java.util.Map;

/** Renders a sale's page. Every value is escaped as HTML. */
final class SalePage {
    private static final Template TEMPLATE =
            Mustache.compiler().emptyStringIsFalse(true).compile(Resources.text("templates/sale.html"));

    private SalePage() {}

    static byte[] render(Sale sale) {
        Terms terms = sale.terms();
        Listing listing = sale.listing();
        return TEMPLATE.execute(Map.of(
                        "id", terms.id(),
                        "price", terms.price(),
                        "currency", terms.currency(),
                        "currencyDigits",
                                Math.max(
                                        0,
                                        Currency.getInstance(terms.currency()).getDefaultFractionDigits()),
                        "title", listing.title(),
                        "description", listing.description(),
                        "imageUrl", requireNonNullElse(listing.imageUrl(), ""),
                        "loginUrl", requireNonNullElse(listing.loginUrl(), ""),
                        "attributes",
                                listing.attributeMap().entrySet().stream()
                                        .map(entry -> Map.of("key", entry.getKey(), "value", entry.getValue()))
                                        .toList()))
                .getBytes(UTF_8);
    }
}
