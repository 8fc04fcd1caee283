package dev.flashgate.page;

import static java.util.Map.entry;
import static java.util.Objects.requireNonNullElse;

import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Template;
import dev.flashgate.platform.Json;
import dev.flashgate.sale.Mode;
import dev.flashgate.sale.Product;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Renders a sale's page. Values are escaped before a template sees them, so even triple braces keep text as text. */
@Component
class SalePage {
    private final PageSettings settings;
    private final Template template;

    SalePage(PageSettings settings) {
        this.settings = settings;
        template = PageTemplate.load(
                settings.template(), samples().map(this::values).toList());
    }

    /** Between them they take both sides of each section that depends on the sale. */
    private static Stream<Product> samples() {
        var sizes = List.of(
                new Product.Kind("s", "S", 100, null, "/media/s.png"), new Product.Kind("m", "M", 100, null, null));
        Instant time = Instant.EPOCH;
        return Stream.of(Mode.values())
                .flatMap(mode -> Stream.of(1, 2)
                        .flatMap(limit -> Stream.of(
                                new Product(
                                        "sample",
                                        1,
                                        "Title",
                                        "Text",
                                        "/media/photo.png",
                                        Map.of("Key", "Value"),
                                        "daily",
                                        null,
                                        100,
                                        200L,
                                        "USD",
                                        2,
                                        mode,
                                        limit,
                                        limit > 1 ? sizes : null,
                                        time,
                                        time,
                                        600,
                                        "/sign-in"),
                                new Product(
                                        "sample",
                                        1,
                                        "Title",
                                        "",
                                        null,
                                        Map.of(),
                                        null,
                                        null,
                                        100,
                                        null,
                                        "USD",
                                        2,
                                        mode,
                                        limit,
                                        limit > 1 ? sizes : null,
                                        time,
                                        time,
                                        600,
                                        null))));
    }

    String render(Product product) {
        return template.execute(values(product));
    }

    private Map<String, Object> values(Product product) {
        var values = new HashMap<String, Object>(settings.brand());
        values.putAll(Map.ofEntries(
                entry("id", html(product.id())),
                entry("edition", product.edition()),
                entry("mode", Json.name(product.mode())),
                entry("isDraw", product.mode() == Mode.DRAW),
                entry("isQueue", product.mode() == Mode.QUEUE),
                entry("hasEntries", product.mode() != Mode.FIRST_COME),
                entry("price", product.price()),
                entry("listPrice", Objects.toString(product.listPrice(), "")),
                entry("currency", html(product.currency())),
                entry("currencyDigits", product.currencyDigits()),
                entry("title", html(product.title())),
                entry("description", html(product.description())),
                entry("imageUrl", html(product.imageUrl())),
                entry("loginUrl", html(product.loginUrl())),
                entry("collection", html(product.collection())),
                entry(
                        "attributes",
                        product.attributes().entrySet().stream()
                                .map(pair -> Map.of("key", html(pair.getKey()), "value", html(pair.getValue())))
                                .toList()),
                entry("maxPerBuyer", product.maxPerBuyer()),
                entry("hasChoice", product.items() != null || product.maxPerBuyer() > 1),
                entry("hasItems", product.items() != null),
                entry(
                        "items",
                        requireNonNullElse(product.items(), List.<Product.Kind>of()).stream()
                                .map(SalePage::values)
                                .toList())));
        return values;
    }

    private static Map<String, Object> values(Product.Kind item) {
        return Map.of(
                "id",
                html(item.id()),
                "title",
                html(item.title()),
                "price",
                item.price(),
                "imageUrl",
                html(item.imageUrl()));
    }

    private static String html(@Nullable String text) {
        return text == null ? "" : Escapers.HTML.escape(text);
    }
}
