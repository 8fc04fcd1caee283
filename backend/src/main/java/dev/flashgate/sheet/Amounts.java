package dev.flashgate.sheet;

import static java.util.Objects.requireNonNullElse;

import dev.flashgate.sale.Product;
import dev.flashgate.web.Flaw;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Currency;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads numbers as people type them, whichever of point and comma is their decimal mark. It never rounds or guesses. */
final class Amounts {
    private static final int MAX_LENGTH = 60;

    /** Signs around a number, which may end as in "19,-". */
    private static final Pattern SIGNED = Pattern.compile("(\\D*)(\\d(?:[\\d.,'’ ]*\\d)?)(?:[.,][-–]{1,2})?(\\D*)");

    private static final Pattern SIGN = Pattern.compile("[\\p{L}\\p{Sc}][\\p{L}\\p{Sc}./]*");

    /** In threes, or as in India in twos before the last three. */
    private static final String GROUPED = "[1-9]\\d{0,2}(?<group>[.,'’ ])(?:(?:\\d{3}\\k<group>)*|(?:\\d{2},)+)\\d{3}";

    private static final Pattern NUMBER =
            Pattern.compile("(?<whole>" + GROUPED + "|\\d+)(?:(?!\\k<group>)[.,](?<fraction>\\d+))?");
    private static final Pattern THOUSANDS_OR_DECIMALS = Pattern.compile("[1-9]\\d{0,2}[.,]\\d{3}");

    private Amounts() {}

    static long whole(String text) {
        return number(Spelling.plain(text))
                .filter(number -> number.stripTrailingZeros().scale() <= 0)
                .map(Amounts::clamped)
                .orElseThrow(() -> Cell.refusal(Flaw.NOT_WHOLE, text));
    }

    /** Without a currency only the form can be checked, and the answer is 0. */
    static long minorUnits(String text, @Nullable Currency currency) {
        Matcher parts = SIGNED.matcher(Spelling.plain(text));
        if (text.length() > MAX_LENGTH || !parts.matches()) {
            throw Cell.refusal(Flaw.NOT_AN_AMOUNT, text);
        }
        String typed = parts.group(2);
        List<String> signs = Stream.of(parts.group(1), parts.group(3))
                .map(String::strip)
                .filter(sign -> !sign.isEmpty())
                .toList();
        BigDecimal amount = number(typed)
                .filter(_ -> signs.stream().allMatch(SIGN.asMatchPredicate()))
                .orElseThrow(() -> Cell.refusal(Flaw.NOT_AN_AMOUNT, text));
        if (currency == null) {
            return 0;
        } else if (!signs.stream().allMatch(sign -> CurrencySigns.standsFor(sign, currency))) {
            throw Cell.refusal(Flaw.OTHER_CURRENCY, text, currency);
        }
        int digits = Product.digitsOf(currency.getCurrencyCode());
        if (digits > 0 && THOUSANDS_OR_DECIMALS.matcher(typed).matches()) {
            BigDecimal asDecimals = amount.movePointLeft(3);
            if (digits < 3 || typed.contains(",")) {
                throw Cell.refusal(
                        Flaw.AMBIGUOUS_AMOUNT, text, amount, asDecimals.setScale(digits, RoundingMode.HALF_UP));
            }
            amount = asDecimals;
        }
        if (amount.stripTrailingZeros().scale() > digits) {
            throw Cell.refusal(Flaw.TOO_MANY_DECIMALS, text, digits, currency);
        }
        return clamped(amount.movePointRight(digits));
    }

    /** Takes 1.299 for thousands. */
    private static Optional<BigDecimal> number(String typed) {
        Matcher number = NUMBER.matcher(typed);
        if (typed.length() > MAX_LENGTH || !number.matches()) {
            return Optional.empty();
        }
        String fraction = requireNonNullElse(number.group("fraction"), "");
        return Optional.of(new BigDecimal(
                new BigInteger(number.group("whole").replaceAll("\\D", "") + fraction), fraction.length()));
    }

    /** The sale's own check then names the field's real limit. */
    private static long clamped(BigDecimal number) {
        return number.min(BigDecimal.valueOf(Long.MAX_VALUE)).longValueExact();
    }
}
