package dev.flashgate.cli.machine;

import dev.flashgate.cli.stack.Daemon;
import dev.flashgate.cli.stack.Server;
import dev.flashgate.cli.stack.Upkeep;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "run", description = "Run one server in the foreground, with its state in --dir.")
public final class RunCommand implements Callable<Integer> {
    @Mixin
    OneServer one;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Server server = one.server();
        Path folder = one.place.folder.path().resolve(server.name());
        Process process = server.command(folder).inheritIO().start();
        Upkeep.start(server.name(), () -> server.tend(folder));
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            if (process.isAlive()) {
                Daemon.send(server.stopSignal(), List.of(process.pid()));
                process.onExit().join();
            }
        }));
        return process.waitFor();
    }
}
