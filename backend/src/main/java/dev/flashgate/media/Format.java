package dev.flashgate.media;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.flashgate.platform.Json;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The kinds of picture that may be uploaded, by how their files begin. SVG is left out, since it can hold scripts. */
enum Format {
    PNG("image/png", "\\x89PNG\r\n\\x1A\n....IHDR"),
    JPG("image/jpeg", "\\xFF\\xD8\\xFF"),
    WEBP("image/webp", "RIFF....WEBPVP8"),
    GIF("image/gif", "GIF8[79]a"),
    /** The brand may be the first, or among the compatible ones. */
    AVIF("image/avif", "....ftyp(....){0,12}avi[fs]");

    private static final int HEAD_BYTES = 64;

    private final String mediaType;
    private final Pattern head;

    Format(String mediaType, String head) {
        this.mediaType = mediaType;
        this.head = Pattern.compile(head, Pattern.DOTALL);
    }

    static Optional<Format> of(byte[] file) {
        var start = new String(file, 0, Math.min(file.length, HEAD_BYTES), ISO_8859_1);
        return Stream.of(values())
                .filter(format -> format.head.matcher(start).lookingAt())
                .findFirst();
    }

    String extension() {
        return Json.name(this);
    }

    String mediaType() {
        return mediaType;
    }
}
