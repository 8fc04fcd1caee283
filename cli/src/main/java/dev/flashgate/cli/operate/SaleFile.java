package dev.flashgate.cli.operate;

import dev.flashgate.cli.base.Failure;
import dev.flashgate.cli.base.Json;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** Reads a sale's fields from a YAML or JSON file. The backend checks them. */
final class SaleFile {
    private static final int MAX_BYTES = 256 * 1024;

    private SaleFile() {}

    static JsonNode read(Path file) throws IOException {
        byte[] bytes;
        try (InputStream in = file.toString().equals("-") ? System.in : Files.newInputStream(file)) {
            bytes = in.readNBytes(MAX_BYTES + 1);
        } catch (NoSuchFileException e) {
            throw new Failure("there is no file " + file);
        }
        if (bytes.length > MAX_BYTES) {
            throw new Failure(file + " is larger than 256 KB");
        }
        ObjectMapper mapper =
                file.toString().toLowerCase(Locale.ROOT).endsWith(".json") ? Json.MAPPER : new YAMLMapper();
        try {
            JsonNode fields = mapper.reader()
                    .with(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .readTree(bytes);
            if (!fields.isObject()) {
                throw new Failure(file + " must hold one sale, as fields such as id: and title:");
            }
            return fields;
        } catch (JacksonException e) {
            String line =
                    e.getLocation() == null ? "" : ", line " + e.getLocation().getLineNr();
            throw new Failure(
                    file + line + ": " + e.getOriginalMessage().strip().replaceAll("\\s+", " "));
        }
    }
}
