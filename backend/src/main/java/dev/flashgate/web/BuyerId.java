package dev.flashgate.web;

import static java.nio.charset.StandardCharsets.UTF_8;

/** The rule for a buyer's id, which the edge's token.lua has too. */
public final class BuyerId {
    private static final int MAX_BYTES = 128;

    private BuyerId() {}

    /** MySQL's free rows have the buyer 0. */
    public static boolean isValid(String id) {
        return !id.isEmpty()
                && !id.equals("0")
                && id.getBytes(UTF_8).length <= MAX_BYTES
                && UTF_8.newEncoder().canEncode(id);
    }

    /** Bytes that were not UTF-8 have become replacement characters by now, and would name somebody else. */
    public static String inPath(String id) {
        if (!isValid(id) || id.indexOf('\uFFFD') >= 0) {
            throw Problem.invalid("buyer", Flaw.NOT_A_BUYER, MAX_BYTES);
        }
        return id;
    }
}
