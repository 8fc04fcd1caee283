package dev.flashgate.base;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;

/** Runs short commands to their end. */
public final class Commands {
    private Commands() {}

    /** For a line whose words hold no spaces. */
    public static String run(String line) throws IOException {
        return run(List.of(line.split(" ")));
    }

    /** Returns the command's output, and fails with that output if the command does. */
    public static String run(List<String> words) throws IOException {
        Process process = new ProcessBuilder(words).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
        if (process.onExit().join().exitValue() != 0) {
            throw new Failure(String.join(" ", words) + " failed: " + output);
        }
        return output;
    }

    public static boolean succeeds(List<String> words) {
        try {
            run(words);
            return true;
        } catch (Failure | IOException e) {
            return false;
        }
    }
}
