package dev.flashgate.page;

import static java.util.stream.Collectors.toMap;

import dev.flashgate.platform.Json;
import dev.flashgate.platform.Resources;
import java.nio.file.Path;
import java.util.Map;

/** The pages' scripts and style sheets, which the build has bundled and named by their content. */
final class Bundles {
    /** From each source's address to its bundle's. */
    private static final Map<String, String> ADDRESSES = Json.MAPPER
            .readTree(Resources.text("bundles.json"))
            .path("outputs")
            .propertyStream()
            .collect(toMap(
                    output ->
                            "\"/assets/" + output.getValue().path("entryPoint").asString() + "\"",
                    output -> "\"/assets/bundles/" + Path.of(output.getKey()).getFileName() + "\""));

    private Bundles() {}

    static String linkIn(String template) {
        String linked = template;
        for (var address : ADDRESSES.entrySet()) {
            linked = linked.replace(address.getKey(), address.getValue());
        }
        return linked;
    }
}
