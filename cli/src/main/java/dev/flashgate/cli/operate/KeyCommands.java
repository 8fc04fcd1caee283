package dev.flashgate.cli.operate;

import dev.flashgate.base.Json;
import dev.flashgate.base.Text;
import dev.flashgate.client.Operator;
import dev.flashgate.stack.Deployment;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

@Command(name = "key", description = "Manage the operator port's named keys. It takes the admin key.")
public final class KeyCommands {
    @Command(description = "Make a key and print it. It is never shown again.")
    void create(
            @Mixin Deployment to,
            @Parameters(paramLabel = "NAME", description = "What the log calls it.") String name,
            @Option(names = "--role", paramLabel = "ROLE", required = true, description = "shop, support or operator.")
                    String role) {
        JsonNode created = to.operator().post(Operator.path("keys"), Map.of("name", name, "role", role));
        System.out.println(to.json ? Json.pretty(created) : created.path("key").asString());
    }

    @Command(description = "List the keys, without their secrets.")
    void list(@Mixin Deployment to) {
        JsonNode keys = to.operator().get(Operator.path("keys"));
        var columns = List.of("name", "role", "createdAt", "revokedAt");
        System.out.println(to.json ? Json.pretty(keys) : Text.table(keys, columns));
    }

    @Command(description = "Stop a key for good, within 2 s.")
    void revoke(@Mixin Deployment to, @Parameters(paramLabel = "NAME") String name) {
        to.print(to.operator().send("DELETE", Operator.path("keys", name), null, Map.of()));
    }
}
