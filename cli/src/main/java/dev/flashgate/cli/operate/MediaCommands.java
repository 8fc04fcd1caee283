package dev.flashgate.cli.operate;

import dev.flashgate.base.Json;
import dev.flashgate.client.Operator;
import dev.flashgate.stack.Deployment;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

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
