package dev.flashgate.base;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** The files that Flashgate ships. */
public final class Project {
    private Project() {}

    public static Path file(String relative) {
        return Path.of(requireNonNullElse(System.getenv("FLASHGATE_HOME"), ""))
                .toAbsolutePath()
                .normalize()
                .resolve(relative);
    }

    public static String template(String name) throws IOException {
        try (var in = requireNonNull(Project.class.getResourceAsStream("/templates/" + name))) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    /** Fills in a config file's template. Nothing is escaped, so the values must have been checked. */
    public static String fill(String template, Map<String, ?> values) {
        return Mustache.compiler()
                .escapeHTML(false)
                .emptyStringIsFalse(true)
                .compile(template)
                .execute(values);
    }
}
