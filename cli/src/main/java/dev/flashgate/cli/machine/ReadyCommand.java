package dev.flashgate.cli.machine;

import dev.flashgate.cli.base.Failure;
import dev.flashgate.cli.stack.Server;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "ready", description = "Exit with 0 if a server serves, for health checks. Takes the options of run.")
public final class ReadyCommand implements Callable<Integer> {
    @Mixin
    OneServer one;

    @Override
    public Integer call() throws IOException {
        Server server = one.server();
        if (!server.isReady()) {
            throw new Failure("the " + server.name() + " does not serve");
        }
        return 0;
    }
}
