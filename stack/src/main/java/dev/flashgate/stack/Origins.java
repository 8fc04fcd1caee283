package dev.flashgate.stack;

import dev.flashgate.base.Failure;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The origins of pages that may call the buyers' port. */
final class Origins {
    private static final Pattern ORIGIN =
            Pattern.compile("(https?://([a-z0-9.-]{1,253}|\\[[0-9a-f:]{2,39}])(:\\d{1,5})?)/?");

    private Origins() {}

    /** They are compared as text, so a capital, a last slash or the usual port would keep one from ever matching. */
    static String asBrowsersSend(String written) {
        Matcher origin = ORIGIN.matcher(written.toLowerCase(Locale.ROOT));
        if (!origin.matches()) {
            throw new Failure(
                    "flashgate.edge.allowed-origins takes origins such as https://shop.example, with no path and no *, not "
                            + written);
        }
        return origin.group(1).replaceFirst("^(http://.*):80$|^(https://.*):443$", "$1$2");
    }
}
