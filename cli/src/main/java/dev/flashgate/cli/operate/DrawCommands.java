package dev.flashgate.cli.operate;

import dev.flashgate.client.Operator;
import dev.flashgate.stack.Deployment;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "draw", description = "Follow a draw.")
public final class DrawCommands {
    @Command(description = "Show a draw's phase, hashes and counts.")
    void show(@Mixin Deployment to, @Parameters(paramLabel = "SALE") String sale) {
        to.print(to.operator().get(Operator.path("sales", sale, "draw")));
    }

    @Command(description = "Give a closed draw the outside value that it named. This cannot be changed.")
    void beacon(
            @Mixin Deployment to,
            @Parameters(paramLabel = "SALE") String sale,
            @Parameters(paramLabel = "VALUE") String value) {
        to.print(to.operator().post(Operator.path("sales", sale, "draw", "beacon"), Map.of("value", value)));
    }
}
