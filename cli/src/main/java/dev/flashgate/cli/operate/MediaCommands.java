package dev.flashgate.cli.operate;

import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import java.nio.file.Path;
import dev.flashgate.client.Operator;
import dev.flashgate.base.Json;
import picocli.CommandLine.Mixin;
import tools.jackson.databind.JsonNode;
import java.io.IOException;
import dev.flashgate.stack.Deployment;

@Command(name = "media", description = "Store pictures for sales and items.")
public final class MediaCommands {
    @Command(description = "Store a picture for every edge, and print the path to give as imageUrl.")
    void upload(
            @Mixin Deployment to,
            @Parameters(paramLabel = "FILE", description = "PNG, JPEG, WebP, GIF or AVIF, of up to 5 MB.") Path file)
            throws IOException {
        JsonNode stored = to.operator().upload("POST", Operator.path("media"), file);
        System.out.println(to.json ? Json.pretty(stored) : stored.path("url").asString());
    }
}
