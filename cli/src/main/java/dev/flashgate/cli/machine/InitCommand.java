package dev.flashgate.cli.machine;

import dev.flashgate.stack.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "init", description = "Write a settings file with fresh secrets, unless it exists.")
public final class InitCommand implements Callable<Integer> {
    @Option(names = "--settings", required = true, paramLabel = "FILE", description = "The file to write.")
    Path file;

    @Override
    public Integer call() throws IOException {
        System.out.println(Files.exists(file) ? "Keeping " + file : "Writing " + file);
        Settings.readOrCreate(file);
        return 0;
    }
}
