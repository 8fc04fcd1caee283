package dev.flashgate.cli.operate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.flashgate.base.Failure;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** In these files ~ is a line break, and _ a no-break space. */
class SaleFileTest {
    @TempDir
    Path folder;

    private JsonNode read(String name, String lines) throws IOException {
        return SaleFile.read(
                Files.writeString(folder.resolve(name), lines.replace('~', '\n').replace('_', '\u00A0')));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.yaml | id: a~---~id: b | line 3: a second document
            a.json | {"id": "a"}~{"id": "b"} | line 2: a second document
            a.yaml | id: a~title:_Shoes~stock: 5 | line 2: has a no-break space (U+00A0) at column 7
            a.yaml | title:_Shoes | line 1: has a no-break space
            a.yaml | title: Big_shoes~attributes:~__Size: M | line 3: has a no-break space (U+00A0) at column 1
            a.yaml | id: a~title_: Shoes | line 2: has a no-break space
            a.yaml | id: a~stock: 1_000 | line 2: has a no-break space
            a.yaml | id: a_~stock: 5 | line 1: has a no-break space
            a.yaml | id: a~title:\u3000鞋~stock: 5 | line 2: has a full-width space
            a.json | {~"id":_"a"} | line 2: has a no-break space
            """)
    void aRefusalNamesTheRealCause(String name, String lines, String cause) {
        assertThatThrownBy(() -> read(name, lines)).isInstanceOf(Failure.class).hasMessageContaining(cause);
    }

    @Test
    void textKeepsItsSpacesAndMarkersMakeNoSecondDocument() throws IOException {
        JsonNode sale = read("a.yaml", "---~title: 20_% off~description: |~  _Note_: new~stock: 5 #_few~---~");
        assertThat(sale.toString().replace('\u00A0', '_'))
                .isEqualTo("{\"title\":\"20_% off\",\"description\":\"_Note_: new\\n\",\"stock\":5}");
    }

    @Test
    void sizesNeedNoQuotes() throws IOException {
        JsonNode sale =
                read("a.yaml", "---~items:~  - {id: 42, title: 42.50, sku: 007, stock: 5}~  - {id: no, stock: 1}~---~");
        assertThat(sale.path("items").toString())
                .isEqualTo(
                        "[{\"id\":\"42\",\"title\":\"42.50\",\"sku\":\"007\",\"stock\":5},{\"id\":\"no\",\"stock\":1}]");
    }

    @Test
    void codesNeedNoQuotesAndANullStillClearsOne() throws IOException {
        assertThat(read("a.yaml", "sku: 007~collection: 2030~metadata: {variant: 0042, weight: 1.50, gift: true}"))
                .hasToString("""
                        {"sku":"007","collection":"2030","metadata":{"variant":"0042","weight":"1.50","gift":"true"}}""");
        assertThat(read("a.yaml", "sku: null~metadata: null")).hasToString("{\"sku\":null,\"metadata\":null}");
    }

    @Test
    void anotherEncodingIsToldJustThat() throws IOException {
        Path file = Files.writeString(folder.resolve("a.yaml"), "title: 耳机\n", Charset.forName("GBK"));
        assertThatThrownBy(() -> SaleFile.read(file)).hasMessageEndingWith("is not UTF-8 text; save it as UTF-8");
    }
}
