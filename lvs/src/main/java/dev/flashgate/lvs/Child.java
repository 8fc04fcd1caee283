package dev.flashgate.lvs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.flashgate.base.Failure;
import dev.flashgate.base.Waiting;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;

/** A server or virtual machine that the check started, with its output in a log. */
record Child(String name, Process process, Path logFile) {
    private static final Duration PATIENCE = Duration.ofMinutes(3);
    private static final int LINES_SHOWN = 15;

    static Child start(String name, List<String> command, Path folder) throws IOException {
        Path log = folder.resolve(name + ".log");
        Process process = new ProcessBuilder(command)
                .redirectInput(new File("/dev/null"))
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        return new Child(name, process, log);
    }

    void await(String goal, BooleanSupplier reached) {
        if (!Waiting.until(PATIENCE, () -> !process.isAlive() || reached.getAsBoolean()) || !process.isAlive()) {
            List<String> lines = log().lines().toList();
            List<String> last = lines.subList(Math.max(0, lines.size() - LINES_SHOWN), lines.size());
            throw new Failure(name + " did not " + goal + ". Its log ends:\n" + String.join("\n", last));
        }
    }

    String log() {
        try {
            return Files.readString(logFile, ISO_8859_1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The parent goes first, so that it cannot replace its workers. */
    void kill() {
        List<ProcessHandle> workers = process.descendants().toList();
        process.destroyForcibly();
        workers.forEach(ProcessHandle::destroyForcibly);
    }
}
