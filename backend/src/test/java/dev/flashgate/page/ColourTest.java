package dev.flashgate.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class ColourTest {
    @Test
    void contrastMatchesKnownFigures() {
        Colour white = Colour.parse("#ffffff");
        assertThat(Colour.parse("#000000").contrast(white)).isCloseTo(21, within(0.01));
        assertThat(white.contrast(Colour.parse("#767676"))).isCloseTo(4.54, within(0.01));
    }

    @Test
    void textIsReadableWithAnyColour() {
        for (int rgb = 0; rgb < 0x1000; rgb++) {
            var colour = new Colour((rgb >> 8) * 17, (rgb >> 4 & 15) * 17, (rgb & 15) * 17);
            assertThat(colour.label().contrast(colour)).as(colour.hex()).isGreaterThanOrEqualTo(4.5);
            assertThat(colour.asText().contrast(Colour.PAGE)).as(colour.hex()).isGreaterThanOrEqualTo(4.5);
        }
    }

    @Test
    void aReadableColourIsLeftAlone() {
        assertThat(Colour.parse("#0A66C2").asText().hex()).isEqualTo("#0a66c2");
    }
}
