package dev.flashgate.access;

import dev.flashgate.platform.Digests;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.HexFormat;

/** A key, without its secret. */
record Key(String name, Role role) {
    static final Key ADMIN = new Key("admin-key", Role.OWNER);
    static final Key READ = new Key("read-key", Role.READER);

    /** Every stored key's secret starts with this, so any other text is known to be wrong without MySQL. */
    static final String PREFIX = "fgk_";

    private static final SecureRandom RANDOM = new SecureRandom();

    static String newSecret() {
        var bytes = new byte[32];
        RANDOM.nextBytes(bytes);
        return PREFIX + HexFormat.of().formatHex(bytes);
    }

    static String digestOf(String secret) {
        return Base64.getEncoder().encodeToString(Digests.of("SHA-256", secret));
    }
}
