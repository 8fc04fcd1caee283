package dev.flashgate.cli.lvs;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.flashgate.cli.base.Failure;
import java.io.IOException;
import java.util.List;

/** Runs short commands to their end. */
final class Commands {
    private Commands() {}

    /** For a line whose words hold no spaces. */
    static String run(String line) throws IOException {
        return run(List.of(line.split(" ")));
    }

    /** Returns the command's output, and fails with that output if the command does. */
    static String run(List<String> words) throws IOException {
        Process process = new ProcessBuilder(words).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
        if (process.onExit().join().exitValue() != 0) {
            throw new Failure(String.join(" ", words) + " failed: " + output);
        }
        return output;
    }

    static boolean succeeds(List<String> words) {
        try {
            run(words);
            return true;
        } catch (Failure | IOException e) {
            return false;
        }
    }
}
