package dev.flashgate.sheet;

import static java.util.stream.Collectors.toSet;

import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The signs that people write beside an amount: a currency's code, its sign at home, or its sign in English. */
final class CurrencySigns {
    private static final Map<String, List<String>> WORDS =
            Map.of("CNY", List.of("元", "RMB"), "JPY", List.of("円"), "USD", List.of("US$"), "INR", List.of("Rs"));
    private static final Map<Currency, Set<String>> KNOWN = new ConcurrentHashMap<>();

    private CurrencySigns() {}

    static boolean standsFor(String sign, Currency currency) {
        String wanted = comparable(sign);
        // The usual ones come first, since the others load the data of many locales.
        return wanted.equals(comparable(currency.getCurrencyCode()))
                || wanted.equals(comparable(currency.getSymbol(Locale.US)))
                || KNOWN.computeIfAbsent(currency, CurrencySigns::atHome).contains(wanted);
    }

    private static Set<String> atHome(Currency currency) {
        Set<String> countries = Locale.getISOCountries(Locale.IsoCountryCode.PART1_ALPHA2);
        Stream<String> signs = Locale.availableLocales()
                .filter(locale -> countries.contains(locale.getCountry()))
                .filter(locale -> currency.equals(Currency.getInstance(locale)))
                .map(currency::getSymbol);
        return Stream.concat(signs, WORDS.getOrDefault(currency.getCurrencyCode(), List.of()).stream())
                .map(CurrencySigns::comparable)
                .collect(toSet());
    }

    /** A point after letters shortens them, as in "kr.". After $ it would be a decimal point. */
    private static String comparable(String sign) {
        return Spelling.plain(sign).toLowerCase(Locale.ROOT).replaceFirst("(?<=\\p{L})\\.$", "");
    }
}
