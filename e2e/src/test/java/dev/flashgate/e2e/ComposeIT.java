package dev.flashgate.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.base.Project;
import dev.flashgate.cli.Flashgate;
import dev.flashgate.stack.Address;
import dev.flashgate.stack.Programs;
import dev.flashgate.stack.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** What can be known of the containers without a Docker engine. */
class ComposeIT {
    private final JsonNode services = Cli.run(new ProcessBuilder(
                            Programs.require("docker-compose", "docker-compose").toString(),
                            "config",
                            "--format",
                            "json")
                    .directory(Project.file("").toFile()))
            .json()
            .path("services");

    @Test
    void everyFileAndBuildStageExists() throws IOException {
        String dockerfile = Files.readString(Project.file("docker/Dockerfile"));
        for (JsonNode service : services) {
            assertThat(Project.file(service.at("/build/dockerfile").asString())).hasContent(dockerfile);
            assertThat(dockerfile).contains(" AS " + service.at("/build/target").asString() + "\n");
            service.path("volumes")
                    .valueStream()
                    .filter(volume -> volume.path("type").asString().equals("bind"))
                    .forEach(volume -> assertThat(Path.of(volume.path("source").asString()))
                            .exists());
        }
        assertThat(Pattern.compile("(?m)^COPY (?:--chmod=\\d+ |--from=build /source/)?([^-\\s]\\S*) ")
                        .matcher(dockerfile)
                        .results())
                .hasSizeGreaterThan(6)
                .allSatisfy(copied -> assertThat(Project.file(copied.group(1))).exists());
    }

    @Test
    void everyCommandIsFlashgatesAndEveryAddressIsAServices() throws IOException {
        var listening = new ArrayList<Address>();
        for (var service : services.properties()) {
            List<String> command = words(service.getValue().path("command"));
            Flashgate.commandLine().parseArgs(command.toArray(String[]::new));
            if (command.getFirst().equals("run")) {
                List<String> check = words(service.getValue().at("/healthcheck/test"));
                assertThat(check.subList(2, check.size()))
                        .startsWith("ready")
                        .endsWith(command.subList(1, command.indexOf("--dir")).toArray(String[]::new));
            }
            if (command.contains("--listen")) {
                listening.add(Address.parse("--listen", command.get(command.indexOf("--listen") + 1)));
                assertThat(listening.getLast().host()).isEqualTo(service.getKey());
            }
        }
        Settings settings = Settings.read(List.of(Project.file("docker/compose.properties")));
        assertThat(Stream.of("mysql.hosts", "redis.nodes", "edge.backends")
                        .flatMap(name -> settings.addresses(name).stream()))
                .containsExactlyInAnyOrderElementsOf(listening);
    }

    @Test
    void nothingRunsAsRootAndOnlyBuyersAreReachedFromOutside() {
        assertThat(services.valueStream().map(service -> service.path("user").asString()))
                .containsOnly("10001:10001");
        assertThat(services.valueStream()
                        .flatMap(service -> service.path("ports").valueStream())
                        .map(port -> port.path("host_ip").asString("anywhere") + " " + port.path("target")))
                .containsExactlyInAnyOrder("anywhere 8080", "127.0.0.1 8081");
    }

    @Test
    void theManualListsExactlyTheSettingsThereAre() throws IOException {
        String table = Files.readString(Project.file("docs/settings.md")).split("## flashgate.properties", 2)[1];
        assertThat(table.lines()
                        .filter(line -> line.startsWith("| `"))
                        .flatMap(row -> Pattern.compile("`(.+?)`")
                                .matcher(row.split("\\|", 3)[1])
                                .results())
                        .map(name -> name.group(1)))
                .containsExactlyInAnyOrderElementsOf(Settings.NAMES);
    }

    private static List<String> words(JsonNode array) {
        return array.valueStream().map(JsonNode::asString).toList();
    }
}
