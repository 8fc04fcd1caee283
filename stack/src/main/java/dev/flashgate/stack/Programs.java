package dev.flashgate.stack;

import static java.util.Objects.requireNonNullElse;

import dev.flashgate.base.Failure;
import dev.flashgate.base.Project;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the programs that the bootstrap script installed, or that the machine already had. */
public final class Programs {
    private Programs() {}

    public static Path require(String conda, String name) {
        return find(tools().resolve(conda).resolve("bin"), name).orElseThrow(() -> missing(name));
    }

    public static Optional<Path> find(Path preferredFolder, String name) {
        var path = Stream.of((System.getenv("PATH") + ":/usr/sbin").split(":")).map(Path::of);
        return Stream.concat(Stream.of(preferredFolder), path)
                .map(folder -> folder.resolve(name))
                .filter(Files::isExecutable)
                .findFirst();
    }

    public static Path java() {
        return Path.of(System.getProperty("java.home"), "bin", "java");
    }

    /** A small JVM with the libraries of the flashgate command. The arguments are JVM options, then the class. */
    static ProcessBuilder smallJava(String... arguments) {
        var command = new ProcessBuilder(
                java().toString(),
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                commandJar().toString());
        Collections.addAll(command.command(), arguments);
        return command;
    }

    /** Options that let a JVM start from the classes that a test build has stored for this module. */
    public static List<String> storedClasses(String module) {
        Path archive = Project.file(module + "/target/classes.jsa");
        // After a later build they are out of date, which the JVM notices and need not report.
        return Files.exists(archive)
                ? List.of("-XX:SharedArchiveFile=" + archive, "-Xlog:cds*=off,aot*=off")
                : List.of();
    }

    public static Path commandJar() {
        return Project.file("cli/target/flashgate-cli.jar");
    }

    public static boolean isRoot() {
        // Not UnixSystem, which takes a user without a name, as in a container, for root.
        try {
            return Files.getAttribute(Path.of("/proc/self"), "unix:uid").equals(0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Path tools() {
        String home = requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home"));
        String cache = requireNonNullElse(System.getenv("XDG_CACHE_HOME"), home + "/.cache");
        return Path.of(requireNonNullElse(System.getenv("FLASHGATE_TOOLS"), cache + "/flashgate"));
    }

    static Failure missing(String name) {
        return new Failure(name + " is not installed: ./flashgate up or ./flashgate test installs it");
    }
}
