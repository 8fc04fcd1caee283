package dev.flashgate.media;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HexFormat;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormatTest {
    @ParameterizedTest
    @CsvSource({
        "png,  89504e470d0a1a0a0000000d49484452",
        "jpg,  ffd8ffe000104a464946",
        "webp, 524946460a0d85005745425056503820",
        "gif,  474946383761",
        "avif, 0000001c667479706176696600000000",
        "avif, 0000001c667479706d696631000000006d69663161766966",
        "none, 00000018667479706d703432000000006d70343269736f6d",
        "none, 524946462400000057415645666d7420",
        "none, 89504e47"
    })
    void aFormatIsToldByTheFirstBytes(String extension, String hex) {
        assertThat(Format.of(HexFormat.of().parseHex(hex))
                        .map(Format::extension)
                        .orElse("none"))
                .isEqualTo(extension);
    }
}
