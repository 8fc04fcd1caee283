package dev.flashgate.stack;

import dev.flashgate.base.Waiting;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/** The background process that tends a local stack's running servers and bounds their logs. It starts none that has died. */
record Caretaker() implements Server {
    /** How long it outlives the last server. */
    private static final Duration GRACE = Duration.ofSeconds(3);

    @Override
    public String name() {
        return "caretaker";
    }

    @Override
    public List<Integer> ports() {
        return List.of();
    }

    @Override
    public ProcessBuilder prepare(Path folder) {
        return Programs.smallJava("-Xms8m", "-Xmx64m", Caretaker.class.getName());
    }

    @Override
    public boolean isReady() {
        return true;
    }

    /** Runs in a folder of its own, inside the stack's. */
    static void main() throws IOException {
        Path folder = Path.of("..").toRealPath();
        var stack = new Stack(folder, StackFile.require(folder).layout());
        stack.daemons()
                .forEach(daemon -> Upkeep.start(daemon.server().name(), () -> {
                    if (daemon.tend()) {
                        stack.record();
                    }
                }));
        Stream.concat(stack.daemons(), Stream.of(stack.caretaker()))
                .forEach(daemon -> Upkeep.start(daemon.server().name() + "'s log", daemon.log()::bound));
        while (Waiting.until(GRACE, () -> stack.daemons().anyMatch(Daemon::isRunning))) {
            Waiting.pause(Upkeep.INTERVAL);
        }
    }
}
