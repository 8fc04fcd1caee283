package dev.flashgate.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.stack.Stack;
import dev.flashgate.stack.StackFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArchiveIT {
    @Test
    void theArchiveSellsASaleWithNoSourcesAndNoMaven(@TempDir Path temp) throws IOException {
        Path home = Files.createDirectory(temp.resolve("my shop"));
        String archive = Cli.flashgate("package", "--out", temp.toString())
                .succeeded()
                .out()
                .strip();
        List<String> files = Cli.run(
                        new ProcessBuilder("tar", "-xvf", archive, "--strip-components=1", "-C", home.toString()))
                .succeeded()
                .out()
                .lines()
                .toList();
        assertThat(files).noneMatch(file -> file.endsWith(".java") || file.endsWith("pom.xml"));
        Function<List<String>, Cli.Run> flashgate = arguments -> {
            var command = new ProcessBuilder(home.resolve("flashgate").toString());
            command.command().addAll(arguments);
            return Cli.run(command.directory(temp.toFile()));
        };

        assertThat(archive)
                .contains(flashgate.apply(List.of("--version")).out().strip().replace(' ', '-'));
        try {
            assertThat(flashgate
                            .apply(List.of("up", "--detach", "--port", "" + Stack.freePorts()))
                            .succeeded()
                            .err())
                    .doesNotContain("Building");
            StackFile stack = StackFile.require(home.resolve(".flashgate"));
            String token = flashgate.apply(List.of("token", "a")).out().strip();
            assertThat(Site.decided(() -> Site.send("POST", stack.publicUrl() + "/api/sales/demo/orders", token, ""))
                            .get("orderId"))
                    .isNotEmpty();
            Stream.of(
                            stack.publicUrl() + "/s/demo/",
                            stack.adminUrl() + "/console/",
                            stack.adminUrl() + "/console/lib/uPlot.esm.js")
                    .forEach(page -> Site.send("GET", page, null, "").expect(200));
            flashgate.apply(List.of("audit", "demo")).succeeded();
        } finally {
            var _ = flashgate.apply(List.of("down"));
        }
    }
}
