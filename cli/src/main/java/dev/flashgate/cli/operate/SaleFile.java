package dev.flashgate.cli.operate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.flashgate.base.Failure;
import dev.flashgate.base.Json;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** Reads a sale's fields from a YAML or JSON file. The backend checks them. */
final class SaleFile {
    private static final int MAX_BYTES = 256 * 1024;

    /** They come with text that is copied from a web page or typed in Chinese, and look like any other space. */
    private static final String ODD_SPACE = "[\\u00A0\\u2007\\u202F\\u3000]";

    /** In the indentation, or on either side of a name's colon. */
    private static final Pattern ODD_LAYOUT =
            Pattern.compile("^[ \\t{-]*([^:#]+?(?=" + ODD_SPACE + "+:)|[^:#]+: *)?" + ODD_SPACE);

    /** In a value that is one word, number, time or address, where it cannot be meant as text. */
    private static final Pattern ODD_VALUE = Pattern.compile(
            "^(id|collection|price|listPrice|currency|stock|maxPerBuyer|maxHolds|releasePerMinute|mode|delivery|\\w+(Seconds|At|Url)):[^#]*"
                    + ODD_SPACE);

    /** Sizes are numbers, and nobody puts them in quotes. Read as text, 42.50 and 007 stay as they were typed. */
    private record ItemNames(
            @Nullable String id,
            @Nullable String title,
            @Nullable String sku) {}

    private record NamesOfItems(List<@Nullable ItemNames> items) {}

    private record SaleNames(@Nullable String sku, @Nullable String collection) {}

    private record TypedMetadata(Map<String, @Nullable String> metadata) {}

    private SaleFile() {}

    static JsonNode read(Path file) throws IOException {
        byte[] bytes = bytes(file);
        String text = new String(bytes, UTF_8);
        refuseOddSpace(file, text, ODD_VALUE);
        JsonNode fields;
        try {
            fields = onlyDocument(file, bytes);
            keepNamesAsTyped(file, bytes, fields);
        } catch (JacksonException e) {
            if (text.indexOf('\uFFFD') >= 0) {
                throw new Failure(file + " is not UTF-8 text; save it as UTF-8");
            }
            int line = e.getLocation() == null ? 0 : e.getLocation().getLineNr();
            refuseOddSpace(file, text, ODD_LAYOUT);
            throw failure(file, line, e.getOriginalMessage().strip().replaceAll("\\s+", " "));
        }
        // Within a long text such spaces are the writer's own, so they count only when they have spoilt the layout.
        if (!fields.isObject() || hasOddName(fields)) {
            refuseOddSpace(file, text, ODD_LAYOUT);
        }
        if (!fields.isObject()) {
            throw new Failure(file + " must hold one sale, as fields such as id: and title:");
        }
        return fields;
    }

    private static byte[] bytes(Path file) throws IOException {
        try (InputStream in = file.toString().equals("-") ? System.in : Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new Failure(file + " is larger than 256 KB");
            }
            return bytes;
        } catch (NoSuchFileException _) {
            throw new Failure("there is no file " + file);
        }
    }

    private static JsonNode onlyDocument(Path file, byte[] bytes) {
        ObjectReader reader = readerFor(file);
        JsonNode only = Json.MAPPER.missingNode();
        try (JsonParser parser = reader.createParser(bytes)) {
            while (parser.nextToken() != null) {
                int line = parser.currentTokenLocation().getLineNr();
                JsonNode document = reader.readTree(parser);
                // A "---" at the end starts a document with nothing in it.
                if (document.isNull()
                        || (document.isString() && document.asString().isEmpty())) {
                    continue;
                } else if (!only.isMissingNode()) {
                    throw failure(file, line, "a second document starts here; a file holds one sale");
                }
                only = document;
            }
        }
        return only;
    }

    private static ObjectReader readerFor(Path file) {
        ObjectMapper mapper =
                file.toString().toLowerCase(Locale.ROOT).endsWith(".json") ? Json.MAPPER : new YAMLMapper();
        return mapper.reader()
                .with(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .without(
                        DeserializationFeature.FAIL_ON_TRAILING_TOKENS,
                        DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
    }

    private static void keepNamesAsTyped(Path file, byte[] bytes, JsonNode fields) {
        if (!fields.isObject()) {
            return;
        }
        ObjectReader reader = readerFor(file);
        if (Stream.of("sku", "collection").noneMatch(name -> fields.path(name).isContainer())) {
            overwrite(fields, reader.forType(SaleNames.class).readValue(bytes));
        }
        JsonNode metadata = fields.path("metadata");
        if (metadata.isObject() && metadata.valueStream().allMatch(JsonNode::isValueNode)) {
            overwrite(metadata, reader.forType(TypedMetadata.class).<TypedMetadata>readValue(bytes).metadata);
        }
        JsonNode items = fields.path("items");
        if (items.isArray() && items.valueStream().allMatch(JsonNode::isObject)) {
            NamesOfItems typed = reader.forType(NamesOfItems.class).readValue(bytes);
            for (int i = 0; i < items.size(); i++) {
                overwrite(items.get(i), typed.items.get(i));
            }
        }
    }

    private static void overwrite(JsonNode object, @Nullable Object typed) {
        ObjectNode texts = Json.MAPPER.valueToTree(typed);
        object.asObject().setAll(texts.removeNulls());
    }

    private static boolean hasOddName(JsonNode node) {
        return node.propertyNames().stream()
                        .anyMatch(name -> ODD_LAYOUT.matcher(name + ":").find())
                || node.valueStream().anyMatch(SaleFile::hasOddName);
    }

    private static void refuseOddSpace(Path file, String text, Pattern place) {
        List<String> lines = text.lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            var found = place.matcher(lines.get(i));
            if (found.find()) {
                char space = lines.get(i).charAt(found.end() - 1);
                throw failure(
                        file,
                        i + 1,
                        "has a %s space (U+%04X) at column %d; type an ordinary space there"
                                .formatted(space == '\u3000' ? "full-width" : "no-break", (int) space, found.end()));
            }
        }
    }

    private static Failure failure(Path file, int line, String cause) {
        return new Failure(file + (line > 0 ? ", line " + line : "") + ": " + cause);
    }
}
