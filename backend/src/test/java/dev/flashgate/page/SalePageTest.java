package dev.flashgate.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.flashgate.sale.Mode;
import dev.flashgate.sale.Product;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SalePageTest {
    @TempDir
    Path folder;

    @Test
    void aShopsTemplateGetsThePanelAndCannotUnescapeText() throws IOException {
        SalePage page = pageFrom("<h1>{{{title}}}</h1>{{#attributes}}{{&value}}{{/attributes}}{{>panel}}{{>head}}");
        var product = new Product(
                "launch",
                1,
                "<i>\"A\" & B",
                "",
                null,
                Map.of("Size", "<u>"),
                null,
                null,
                500,
                null,
                "JPY",
                0,
                Mode.FIRST_COME,
                2,
                List.of(new Product.Kind("s", "<s>", 500, null, "/\"><s>")),
                Instant.EPOCH,
                Instant.EPOCH,
                600,
                null);

        assertThat(page.render(product))
                .startsWith("<h1>&lt;i&gt;&quot;A&quot; &amp; B</h1>&lt;u&gt;<section")
                .contains("data-sale=\"launch\"", "data-mode=\"first_come\"", "data-currency-digits=\"0\"", "&lt;s&gt;")
                .doesNotContain("<s>");
    }

    @ParameterizedTest
    @CsvSource({
        "{{#imageUrl}}never closed, imageUrl",
        "{{titel}}, titel",
        "{{#atributes}}{{/atributes}}, atributes",
        "{{#attributes}}{{nmae}}{{/attributes}}, nmae",
        "{{^imageUrl}}{{placeholder}}{{/imageUrl}}, placeholder",
        "{{#isDraw}}{{tikcet}}{{/isDraw}}, tikcet",
        "{{>footer}}, no partial footer",
        "{{>head}}<h1>{{title}}</h1>, needs {{>panel}}",
        "{{>head}}{{^isDraw}}{{>panel}}{{/isDraw}}, needs {{>panel}}",
        "{{>panel}}, needs {{>head}}",
        "' ', is empty"
    })
    void aBrokenTemplateIsRefusedWithItsCause(String template, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> pageFrom(template))
                .withMessageContainingAll("flashgate.page.template", cause);
    }

    @Test
    void aTemplateMustBeAReadableFileAtAnAbsolutePath() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> pageAt("sale.html"))
                .withMessageContaining("absolute path");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> pageAt(folder.resolve("missing.html").toString()))
                .withMessageContaining("missing.html is not a readable file");
    }

    @ParameterizedTest
    @ValueSource(strings = {"red", "#fff", "c8281e", "#c8281e;", ""})
    void aBadColourIsRefused(String colour) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new PageSettings("", colour, ""))
                .withMessageContaining("flashgate.page.colour");
    }

    @ParameterizedTest
    @ValueSource(strings = {"logo.svg", "//shop.example/logo.svg", "javascript:void(0)", "/a b.png", "https://"})
    void aBadLogoAddressIsRefused(String url) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new PageSettings(url, "#c8281e", ""))
                .withMessageContaining("flashgate.page.logo-url");
    }

    private SalePage pageFrom(String template) throws IOException {
        return pageAt(Files.writeString(folder.resolve("sale.html"), template).toString());
    }

    private static SalePage pageAt(String file) {
        return new SalePage(new PageSettings("", "#c8281e", file));
    }
}
