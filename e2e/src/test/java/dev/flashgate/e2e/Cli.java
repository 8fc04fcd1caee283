package dev.flashgate.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.base.Json;
import dev.flashgate.stack.Programs;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** The flashgate command, run as a user runs it. */
final class Cli {
    record Run(int exit, String out, String err) {
        Run succeeded() {
            assertThat(exit).as(out + err).isZero();
            return this;
        }

        JsonNode json() {
            return Json.MAPPER.readTree(succeeded().out);
        }
    }

    private Cli() {}

    static ProcessBuilder command(String... arguments) {
        var command = new ProcessBuilder(
                Programs.java().toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-jar",
                Programs.commandJar().toString());
        command.command().addAll(1, Programs.storedClasses("cli"));
        Collections.addAll(command.command(), arguments);
        return command;
    }

    static Run flashgate(String... arguments) {
        return run(command(arguments));
    }

    static Run operate(Site site, String... arguments) {
        ProcessBuilder command = command(arguments);
        command.environment()
                .putAll(Map.of(
                        "FLASHGATE_ADMIN_URL", site.keys.adminUrl(), "FLASHGATE_ADMIN_KEY", site.keys.adminKey()));
        return run(command);
    }

    static Run run(ProcessBuilder command) {
        try {
            Path err = Files.createTempFile("flashgate", ".err");
            Process process = command.redirectError(err.toFile()).start();
            String out = new String(process.getInputStream().readAllBytes(), UTF_8);
            var run = new Run(process.onExit().join().exitValue(), out, Files.readString(err));
            Files.delete(err);
            return run;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
