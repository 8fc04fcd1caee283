package dev.flashgate.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Map.entry;

import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Template;
import dev.flashgate.sale.Catalog;
import dev.flashgate.sale.Item;
import dev.flashgate.sale.Listing;
import dev.flashgate.sale.Mode;
import dev.flashgate.sale.Sale;
import dev.flashgate.sale.Terms;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Renders a sale's page. Values are escaped before a template sees them, so even triple braces keep text as text. */
@Component
class SalePage {
    /** Between them they take both sides of each section that depends on the sale. */
    private static final List<Listing> SAMPLES = List.of(
            new Listing("Title", "Text", "/media/photo.png", "{\"Key\":\"Value\"}", null, "/sign-in", null),
            new Listing("Title", "", null, "{}", null, null, null));

    private static final List<Catalog> SAMPLE_CATALOGS = List.of(
            Catalog.withoutItems(100, 1),
            new Catalog(
                    2,
                    List.of(new Item(1, "s", "S", 100, null, "/media/s.png"), new Item(2, "m", "M", 100, null, null))));

    private final PageSettings settings;
    private final Template template;

    SalePage(PageSettings settings) {
        this.settings = settings;
        template = PageTemplate.load(
                settings.template(),
                SAMPLES.stream()
                        .flatMap(listing -> Stream.of(Mode.values())
                                .flatMap(mode -> SAMPLE_CATALOGS.stream()
                                        .map(catalog -> values("sample", mode, 100, "USD", listing, catalog))))
                        .toList());
    }

    byte[] render(Sale sale, Catalog catalog) {
        Terms terms = sale.terms();
        return render(terms.id(), terms.mode(), terms.price(), terms.currency(), sale.listing(), catalog)
                .getBytes(UTF_8);
    }

    String render(String id, Mode mode, long price, String currency, Listing listing, Catalog catalog) {
        return template.execute(values(id, mode, price, currency, listing, catalog));
    }

    private Map<String, Object> values(
            String id, Mode mode, long price, String currency, Listing listing, Catalog catalog) {
        Colour colour = Colour.parse(settings.colour());
        return Map.ofEntries(
                entry("id", html(id)),
                entry("mode", mode.name().toLowerCase(Locale.ROOT)),
                entry("isDraw", mode == Mode.DRAW),
                entry("price", price),
                entry("currency", html(currency)),
                entry(
                        "currencyDigits",
                        Math.max(0, Currency.getInstance(currency).getDefaultFractionDigits())),
                entry("title", html(listing.title())),
                entry("description", html(listing.description())),
                entry("imageUrl", html(listing.imageUrl())),
                entry("loginUrl", html(listing.loginUrl())),
                entry(
                        "attributes",
                        listing.attributeMap().entrySet().stream()
                                .map(pair -> Map.of("key", html(pair.getKey()), "value", html(pair.getValue())))
                                .toList()),
                entry("maxPerBuyer", catalog.maxPerBuyer()),
                entry("hasChoice", catalog.hasChoice()),
                entry("hasItems", catalog.hasItems()),
                entry(
                        "items",
                        catalog.items().stream()
                                .filter(_ -> catalog.hasItems())
                                .map(item -> Map.of(
                                        "id",
                                        html(item.id()),
                                        "title",
                                        html(item.title()),
                                        "price",
                                        item.price(),
                                        "imageUrl",
                                        html(item.imageUrl())))
                                .toList()),
                entry("logoUrl", html(settings.logoUrl())),
                entry("colour", colour.hex()),
                entry("labelColour", colour.label().hex()),
                entry("textColour", colour.asText().hex()));
    }

    private static String html(@Nullable String text) {
        return text == null ? "" : Escapers.HTML.escape(text);
    }
}
