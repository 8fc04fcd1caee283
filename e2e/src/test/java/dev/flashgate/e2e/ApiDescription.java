package dev.flashgate.e2e;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.flashgate.base.Json;
import dev.flashgate.base.Project;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

/** Checks every answer that the tests get against the OpenAPI description. */
final class ApiDescription {
    static final ObjectNode SPEC = load();

    private static final SchemaRegistry SCHEMAS = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);
    private static final Map<JsonNode, Schema> COMPILED = new ConcurrentHashMap<>();
    private static final Map<String, Pattern> PATHS = SPEC.path("paths").propertyNames().stream()
            .collect(toMap(path -> path, path -> Pattern.compile(path.replaceAll("\\{\\w+}", "[^/]+"))));

    /** One method of one path. */
    record Operation(String method, String path, JsonNode description) {
        Stream<JsonNode> parameters(String place) {
            return Stream.of(SPEC.path("paths").path(path), description)
                    .flatMap(owner -> owner.path("parameters").valueStream())
                    .map(ApiDescription::resolved)
                    .filter(parameter -> parameter.path("in").asString().equals(place));
        }

        Stream<String> fields() {
            return Stream.concat(Stream.of(body()), body().path("allOf").valueStream())
                    .flatMap(part -> resolved(part).path("properties").propertyNames().stream());
        }

        Stream<String> requiredFields() {
            return Stream.of("/required", "/oneOf/0/required")
                    .flatMap(list -> body().at(list).valueStream())
                    .map(JsonNode::asString);
        }

        boolean isStream() {
            return description.at("/responses/200/content").has("text/event-stream");
        }

        private JsonNode body() {
            return description.at("/requestBody/content/application~1json/schema");
        }
    }

    private ApiDescription() {}

    static Stream<Operation> operations() {
        return SPEC.path("paths")
                .propertyStream()
                .flatMap(path -> path.getValue()
                        .propertyStream()
                        .filter(method -> !method.getKey().equals("parameters"))
                        .map(method -> new Operation(
                                method.getKey().toUpperCase(Locale.ROOT), path.getKey(), method.getValue())));
    }

    static void check(String method, String path, Reply reply) {
        boolean isPreflight = !reply.header("Access-Control-Max-Age").isEmpty();
        if (isPreflight || (!path.startsWith("/api/") && !path.startsWith("/admin/"))) {
            return;
        }
        String call = method + " " + path + " -> " + reply.status() + " " + reply.text();
        JsonNode responses = PATHS.entrySet().stream()
                .filter(known -> known.getValue().matcher(path).matches())
                .map(known -> SPEC.path("paths")
                        .path(known.getKey())
                        .path(method.toLowerCase(Locale.ROOT))
                        .path("responses"))
                .findAny()
                .orElse(MissingNode.getInstance());
        if (responses.isMissingNode()) {
            assertThat(reply.status()).as("not described: " + call).isBetween(400, 499);
            return;
        }
        JsonNode response =
                resolved(responses.path(responses.has("" + reply.status()) ? "" + reply.status() : "default"));
        response.path("headers")
                .propertyNames()
                .forEach(header -> assertThat(reply.header(header))
                        .as(header + " of " + call)
                        .isNotEmpty());
        if (reply.status() == 204) {
            assertThat(responses.has("204")).as("not described: " + call).isTrue();
            return;
        }
        JsonNode content =
                response.path("content").path(reply.header("Content-Type").replaceAll(";.*", ""));
        assertThat(content.isMissingNode()).as("content type of " + call).isFalse();
        if (content.has("schema")) {
            checkBody(content.path("schema"), reply.json(), call);
        }
    }

    static void checkBody(JsonNode schema, JsonNode body, String what) {
        Schema compiled = COMPILED.computeIfAbsent(
                schema,
                _ -> SCHEMAS.getSchema(((ObjectNode) schema.deepCopy()).set("components", SPEC.path("components"))));
        assertThat(compiled.validate(body)).as(what).isEmpty();
    }

    private static JsonNode resolved(JsonNode node) {
        return node.has("$ref") ? SPEC.at(node.path("$ref").asString().substring(1)) : node;
    }

    private static ObjectNode load() {
        try {
            String yaml = Files.readString(Project.file("web/openapi.yaml"));
            return Json.MAPPER.valueToTree(new Load(LoadSettings.builder()
                            .setMaxAliasesForCollections(500)
                            .build())
                    .loadFromString(yaml));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
