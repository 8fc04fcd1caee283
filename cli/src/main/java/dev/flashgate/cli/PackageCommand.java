package dev.flashgate.cli;

import dev.flashgate.cli.base.Failure;
import dev.flashgate.cli.base.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "package", description = "Build the release archive, which runs without Maven and without the sources.")
final class PackageCommand implements Callable<Integer> {
    private static final List<String> SHIPPED = List.of("""
            flashgate bootstrap environment.yml README.md README.zh-CN.md CHANGELOG.md LICENSE docs systemd monitoring
            backend/target/flashgate-backend.jar backend/target/lib cli/target/flashgate-cli.jar cli/target/lib
            edge/conf edge/lua edge/lvs edge/redis edge/www sql/replication loadtest/wrk loadtest/plain-nginx.conf.mustache""".split("\\s+"));

    @Option(
            names = "--out",
            defaultValue = "target",
            paramLabel = "DIR",
            description = "Where to put it (${DEFAULT-VALUE}).")
    Path folder;

    @Override
    public Integer call() throws IOException {
        String name = "flashgate-" + Flashgate.class.getPackage().getImplementationVersion();
        Path archive = Files.createDirectories(folder).toAbsolutePath().resolve(name + ".tar.gz");
        var tar = new ProcessBuilder(
                "tar",
                "--create",
                "--gzip",
                "--force-local",
                "--file",
                archive.toString(),
                "--owner=0",
                "--group=0",
                "--mode=a+rX",
                "--transform=s,^," + name + "/,");
        tar.command().addAll(SHIPPED);
        if (tar.directory(Project.file("").toFile())
                        .inheritIO()
                        .start()
                        .onExit()
                        .join()
                        .exitValue()
                != 0) {
            throw new Failure("tar could not write " + archive);
        }
        System.out.println(archive);
        return 0;
    }
}
