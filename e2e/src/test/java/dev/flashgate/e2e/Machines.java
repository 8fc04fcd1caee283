package dev.flashgate.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.base.Waiting;
import dev.flashgate.stack.Programs;
import dev.flashgate.stack.Server;
import dev.flashgate.stack.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A deployment made as the manual says: each server run alone in a folder of its own, from one settings file. */
final class Machines implements AutoCloseable {
    final Path settingsFile;
    final Path certificate;
    final Path key;
    private final Path folder;
    private final Map<String, Process> running = new LinkedHashMap<>();

    Machines(Path folder) {
        this.folder = folder;
        settingsFile = folder.resolve("flashgate.properties");
        certificate = makeCertificate("localhost");
        key = folder.resolve("localhost.key");
        Cli.flashgate("init", "--settings", settingsFile.toString()).succeeded();
    }

    Path makeCertificate(String host) {
        Path pem = folder.resolve(host + ".pem");
        Cli.run(new ProcessBuilder(
                        Programs.require("redis-server", "openssl").toString(),
                        "req",
                        "-x509",
                        "-newkey",
                        "rsa:2048",
                        "-nodes",
                        "-days",
                        "2",
                        "-subj",
                        "/CN=" + host,
                        "-addext",
                        "subjectAltName=DNS:" + host,
                        "-keyout",
                        folder.resolve(host + ".key").toString(),
                        "-out",
                        pem.toString()))
                .succeeded();
        return pem;
    }

    void set(String lines) throws IOException {
        Files.write(settingsFile, lines.lines().map(line -> "flashgate." + line).toList(), StandardOpenOption.APPEND);
    }

    Settings settings() throws IOException {
        return Settings.read(List.of(settingsFile));
    }

    /** Runs a command on one machine, with that machine's own settings over the shared ones. */
    Cli.Run flashgate(String machine, String... arguments) throws IOException {
        return Cli.run(command(machine, arguments));
    }

    void setOn(String machine, String lines) throws IOException {
        Files.write(
                own(machine),
                lines.lines().map(line -> "flashgate." + line).toList(),
                StandardOpenOption.CREATE,
                StandardOpenOption.APPEND);
    }

    void run(String machine, String... roleAndOptions) throws IOException {
        String[] arguments =
                Stream.concat(Stream.of("run"), Stream.of(roleAndOptions)).toArray(String[]::new);
        running.put(
                machine,
                command(machine, arguments)
                        .redirectErrorStream(true)
                        .redirectOutput(
                                ProcessBuilder.Redirect.appendTo(log(machine).toFile()))
                        .start());
    }

    void await(String machine, Server server) {
        Waiting.until(Site.PATIENCE.multipliedBy(3), () -> !running.get(machine).isAlive() || server.isReady());
        assertThat(server.isReady())
                .as(() -> org.assertj.core.util.Files.contentOf(log(machine).toFile(), UTF_8))
                .isTrue();
    }

    void stop(String machine) {
        running.get(machine).destroy();
        running.remove(machine).onExit().join();
    }

    void kill(String machine) {
        kill(running.remove(machine));
    }

    Path dir(String machine) {
        return folder.resolve(machine);
    }

    Path log(String machine) {
        return folder.resolve(machine + ".log");
    }

    @Override
    public void close() {
        running.values().forEach(Machines::kill);
    }

    private static void kill(Process process) {
        process.descendants().toList().forEach(ProcessHandle::destroyForcibly);
        process.onExit().join();
    }

    private Path own(String machine) {
        return folder.resolve(machine + ".properties");
    }

    private ProcessBuilder command(String machine, String... arguments) throws IOException {
        setOn(machine, "");
        ProcessBuilder command = Cli.command(arguments);
        Collections.addAll(
                command.command(), "--dir", dir(machine).toString(), "--settings", settingsFile + "," + own(machine));
        return command;
    }
}
