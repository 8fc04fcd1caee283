package dev.flashgate.stack;

import dev.flashgate.base.Failure;
import dev.flashgate.base.Json;
import dev.flashgate.base.Text;
import dev.flashgate.client.Operator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

/** The options that say which deployment to talk to, and how to print its answer. */
public final class Deployment {
    @Option(
            names = "--url",
            description = "The operator port, or set FLASHGATE_ADMIN_URL. Without it, the local stack in --dir.")
    @Nullable
    String url;

    @Option(
            names = "--key",
            defaultValue = "${env:FLASHGATE_ADMIN_KEY}",
            description =
                    "The key for --url: the admin key or a named one. FLASHGATE_ADMIN_KEY keeps it out of the process list.")
    @Nullable
    String key;

    @Mixin
    StackFolder folder;

    @Option(names = "--json", description = "Print the answer as JSON.")
    public boolean json;

    /** Empty when --url names a deployment elsewhere. */
    public Optional<StackFile> localStack() {
        return url().isEmpty() ? Optional.of(StackFile.require(folder.path())) : Optional.empty();
    }

    public Operator operator() {
        return url().map(this::elsewhere)
                .orElseGet(() -> StackFile.require(folder.path()).operator());
    }

    private Operator elsewhere(String address) {
        if (key == null) {
            throw new Failure("--url needs the admin key or a named one: set FLASHGATE_ADMIN_KEY, or pass --key");
        }
        return new Operator(address, key);
    }

    private Optional<String> url() {
        if (url != null && folder.isNamed()) {
            throw new Failure("name the deployment with --url or with --dir, not both");
        }
        return Optional.ofNullable(url).or(() -> folder.unlessNamed("FLASHGATE_ADMIN_URL"));
    }

    public void print(JsonNode answer) {
        if (json) {
            System.out.println(Json.pretty(answer));
        } else if (answer.has("items")) {
            System.out.println(Text.fields(answer.asObject().deepCopy().without("items")) + "\n\n"
                    + Text.table(answer.path("items")));
        } else {
            System.out.println(Text.fields(answer));
        }
    }
}
