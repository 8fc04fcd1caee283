package dev.flashgate.cli.machine;

import dev.flashgate.stack.Daemon;
import dev.flashgate.stack.Server;
import dev.flashgate.stack.Upkeep;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.LinkedBlockingDeque;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "run", description = "Run one server in the foreground, with its state in --dir.")
public final class RunCommand implements Callable<Integer> {
    /** Enough of a server's last output to hold all of a start that failed. */
    private static final int KEPT_LINES = 5000;

    @Mixin
    OneServer one;

    private @Nullable Process process;
    private volatile boolean exiting;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Server server = one.server();
        Path folder = one.place.folder.path().resolve(server.name());
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            exiting = true;
            stop(server);
        }));
        Process running = launch(server, folder);
        Upkeep.start(server.name(), () -> {
            server.tend(folder);
            if (server.needsRestart(folder)) {
                stop(server);
            }
        });
        for (boolean first = true; ; first = false) {
            String output = relayOutput(running);
            if (exiting || !(server.needsRestart(folder) || (first && server.mendFailedStart(folder, output)))) {
                return running.waitFor();
            }
            running = launch(server, folder);
        }
    }

    private synchronized Process launch(Server server, Path folder) throws IOException {
        Process launched = server.command(folder)
                .inheritIO()
                .redirectOutput(ProcessBuilder.Redirect.PIPE)
                .start();
        process = launched;
        return launched;
    }

    private synchronized void stop(Server server) {
        Process running = process;
        if (running != null && running.isAlive()) {
            Daemon.send(server.stopSignal(), List.of(running.pid()));
            running.onExit().join();
        }
    }

    /** Returns the end of it, once the process has exited. */
    private static String relayOutput(Process process) throws InterruptedException {
        var kept = new LinkedBlockingDeque<String>(KEPT_LINES);
        Thread relay = Thread.ofPlatform()
                .daemon()
                .start(() -> process.inputReader().lines().forEach(line -> {
                    System.out.println(line);
                    while (!kept.offer(line)) {
                        kept.poll();
                    }
                }));
        process.waitFor();
        relay.join(Duration.ofSeconds(1)); // a child that outlives it may hold the pipe open
        return String.join("\n", kept);
    }
}
