package dev.flashgate.sheet;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.flashgate.web.Problem;
import java.math.BigDecimal;
import java.text.NumberFormat;
import java.util.Currency;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AmountsTest {
    private static final long SEED = 20_301_121;

    /** The JDK's formats are the independent writer. */
    @ParameterizedTest
    @CsvSource({
        "en-US,USD",
        "de-DE,EUR",
        "fr-FR,EUR",
        "nl-NL,EUR",
        "de-CH,CHF",
        "sv-SE,SEK",
        "da-DK,DKK",
        "pt-BR,BRL",
        "pl-PL,PLN",
        "en-CA,CAD",
        "en-IN,INR",
        "zh-CN,CNY",
        "ja-JP,JPY",
        "es-CL,CLP",
        "en-US,KWD"
    })
    void whatALocaleWritesIsReadBack(String tag, String code) {
        var currency = Currency.getInstance(code);
        var locale = Locale.forLanguageTag(tag);
        int digits = currency.getDefaultFractionDigits();
        var random = new Random(SEED);
        for (int i = 0; i < 500; i++) {
            long minor = random.nextLong((long) Math.pow(10, random.nextInt(1, 14)));
            NumberFormat format =
                    random.nextBoolean() ? NumberFormat.getCurrencyInstance(locale) : NumberFormat.getInstance(locale);
            format.setCurrency(currency);
            format.setGroupingUsed(random.nextBoolean());
            format.setMinimumFractionDigits(digits);
            String typed = format.format(BigDecimal.valueOf(minor, digits));
            assertThat(Amounts.minorUnits(typed, currency)).as(typed).isEqualTo(minor);
        }
    }

    @Test
    void anAcceptedAmountHasExactlyTheDigitsThatWereTyped() {
        var random = new Random(SEED);
        int accepted = 0;
        for (int i = 0; i < 20_000; i++) {
            String typed = random.ints(random.nextInt(1, 10), 0, 9)
                    .mapToObj(at -> "001259., ".substring(at, at + 1))
                    .collect(joining());
            try {
                long minor = Amounts.minorUnits(typed, Currency.getInstance("EUR"));
                assertThat(significant(Long.toString(minor))).as(typed).isEqualTo(significant(typed));
                accepted++;
            } catch (Problem refusal) {
                assertThat(refusal).hasMessageContaining(typed);
            }
        }
        assertThat(accepted).isBetween(2_000, 18_000);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        19,9        | EUR | 1990
        19          | EUR | 1900
        19,- €      | EUR | 1900
        1 299       | EUR | 129900
        1.299.000   | EUR | 129900000
        19.9000     | EUR | 1990
        eur 19.90   | EUR | 1990
        1,29,999.50 | INR | 12999950
        １９．９元  | CNY | 1990
        1,299       | JPY | 1299
        """)
    void reads(String typed, String currency, long minor) {
        assertThat(Amounts.minorUnits(typed, Currency.getInstance(currency))).isEqualTo(minor);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        1.299     | EUR | write 1299 or 1.30
        19,900    | USD | write 19900 or 19.90
        1,299     | KWD | write 1299 or 1.299
        0.299     | EUR | more than the 2 decimals
        19.90     | JPY | more than the 0 decimals
        $19.90    | EUR | is not in EUR
        $.50      | USD | is not in USD
        -5        | EUR | is not an amount
        (5)       | EUR | is not an amount
        20%       | EUR | is not an amount
        1.299.00  | EUR | is not an amount
        19 90     | EUR | is not an amount
        1.9E+3    | EUR | is not an amount
        """)
    void refuses(String typed, String currency, String cause) {
        assertThatThrownBy(() -> Amounts.minorUnits(typed, Currency.getInstance(currency)))
                .hasMessageContainingAll(typed, cause);
    }

    private static String significant(String text) {
        return text.replaceAll("\\D", "").replaceAll("^0+|0+$", "");
    }
}
