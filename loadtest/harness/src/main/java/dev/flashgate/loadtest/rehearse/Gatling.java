package dev.flashgate.loadtest.rehearse;

import dev.flashgate.base.Failure;
import dev.flashgate.base.Json;
import dev.flashgate.base.Project;
import dev.flashgate.stack.Programs;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Gatling, as a child JVM that can look up no host but the target. */
final class Gatling {
    private static final Path JAR = Project.file("loadtest/gatling/target/flashgate-gatling.jar");

    private Gatling() {}

    static void requireBuilt() {
        if (!Files.exists(JAR)) {
            throw new Failure("the simulations are not here: run ./flashgate rehearse in a checkout of the sources");
        }
    }

    static Process start(Scenario scenario, Plan plan) throws IOException {
        var command = new ProcessBuilder(
                Programs.java().toString(),
                "--add-opens=java.base/java.lang=ALL-UNNAMED",
                "--enable-native-access=ALL-UNNAMED",
                "-Djdk.net.hosts.file=" + writeHosts(plan),
                "-jar",
                JAR.toString(),
                "--simulation",
                scenario.simulationClass(),
                "--results-folder",
                plan.folder());
        command.environment().put(Plan.VARIABLE, Json.MAPPER.writeValueAsString(plan));
        return command.redirectErrorStream(true)
                .redirectOutput(log(plan).toFile())
                .start();
    }

    static Path log(Plan plan) {
        return Path.of(plan.folder(), "gatling.log");
    }

    /** The HTML report, or the log if it came to none. */
    static Path report(Plan plan) throws IOException {
        try (Stream<Path> files = Files.walk(Path.of(plan.folder()), 2)) {
            return files.filter(file -> file.endsWith("index.html")).findAny().orElse(log(plan));
        }
    }

    /** Gatling's check for a newer version has no switch. With these hosts alone it finds nobody to ask. */
    private static Path writeHosts(Plan plan) throws IOException {
        var lines = new ArrayList<>(List.of("127.0.0.1 localhost"));
        for (String url : List.of(plan.target().publicUrl(), plan.target().adminUrl())) {
            String host = URI.create(url).getHost();
            for (InetAddress address : InetAddress.getAllByName(host)) {
                lines.add(address.getHostAddress() + " " + host);
            }
        }
        return Files.write(Path.of(plan.folder(), "hosts"), lines);
    }
}
