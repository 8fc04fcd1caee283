package dev.flashgate.stack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OriginsTest {
    @ParameterizedTest
    @CsvSource({
        "HTTPS://Shop.example:443/, https://shop.example",
        "http://shop.example:443, http://shop.example:443",
        "http://[::1]:80, http://[::1]"
    })
    void anOriginIsSpelledAsBrowsersDo(String written, String sent) {
        assertThat(Origins.asBrowsersSend(written)).isEqualTo(sent);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"*", "null", "shop.example", "https://*.example", "https://shop.example/sale", "https://a\";"})
    void anythingElseIsRefused(String written) {
        assertThatThrownBy(() -> Origins.asBrowsersSend(written)).hasMessageContaining("allowed-origins");
    }
}
