package dev.flashgate.cli.operate;

import dev.flashgate.client.Operator;
import dev.flashgate.stack.Deployment;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

@Command(name = "draw", description = "Follow a draw, or a queue's line.")
public final class DrawCommands {
    @Command(description = "Show a draw's or a line's phase, hashes and counts.")
    void show(@Mixin Deployment to, @Parameters(paramLabel = "SALE") String sale) {
        JsonNode facts = to.operator().get(Operator.path("sales", sale, "draw"));
        to.print(to.json ? facts : LineFacts.reworded(facts));
    }

    @Command(description = "Give a closed draw the outside value that it named. This cannot be changed.")
    void beacon(
            @Mixin Deployment to,
            @Parameters(paramLabel = "SALE") String sale,
            @Parameters(paramLabel = "VALUE") String value) {
        to.print(to.operator().post(Operator.path("sales", sale, "draw", "beacon"), Map.of("value", value)));
    }
}
