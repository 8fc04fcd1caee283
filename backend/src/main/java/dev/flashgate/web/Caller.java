package dev.flashgate.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;

/** The buyer or courier whose token the edge has verified. Spring builds it from the header's value. */
public record Caller(String id) {
    public static final String HEADER = "Flashgate-Caller";

    /** The edge sends the id in base64, since a header cannot carry every byte. */
    public static Caller valueOf(String header) {
        return new Caller(new String(Base64.getDecoder().decode(header), UTF_8));
    }
}
