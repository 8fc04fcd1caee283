package dev.flashgate.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** Hashes of text. */
public final class Digests {
    private Digests() {}

    public static byte[] of(String algorithm, String text) {
        return named(algorithm).digest(text.getBytes(UTF_8));
    }

    public static MessageDigest named(String algorithm) {
        try {
            return MessageDigest.getInstance(algorithm);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
