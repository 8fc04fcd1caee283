package dev.flashgate.cli.machine;

import dev.flashgate.base.Failure;
import dev.flashgate.base.Waiting;
import dev.flashgate.stack.Server;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "ready", description = "Exit with 0 if a server serves, for health checks. Takes the options of run.")
public final class ReadyCommand implements Callable<Integer> {
    @Mixin
    OneServer one;

    @Option(names = "--wait", paramLabel = "SECONDS", description = "How long to go on asking (0).")
    int seconds;

    @Override
    public Integer call() throws IOException {
        Server server = one.named();
        Waiting.until(Duration.ofSeconds(seconds), () -> seconds == 0 || hasServiceExited() || server.isReady());
        if (!server.isReady()) {
            throw new Failure("the " + server.name() + " does not serve");
        }
        return 0;
    }

    /** systemd would not start it again for as long as this command waits. */
    private static boolean hasServiceExited() {
        String pid = System.getenv("MAINPID");
        return pid != null && ProcessHandle.of(Long.parseLong(pid)).isEmpty();
    }
}
