package dev.flashgate.cli.install;

import dev.flashgate.base.Commands;
import dev.flashgate.base.PrivateFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "package", description = "Build the release archive, which runs without Maven and without the sources.")
public final class PackageCommand implements Callable<Integer> {
    @Option(
            names = "--out",
            defaultValue = "target",
            paramLabel = "DIR",
            description = "Where to put it (${DEFAULT-VALUE}).")
    Path folder;

    @Override
    public Integer call() throws IOException {
        String name = "flashgate-" + PackageCommand.class.getPackage().getImplementationVersion();
        Path archive = Files.createDirectories(folder).toAbsolutePath().resolve(name + ".tar.gz");
        Path draft = Files.createTempDirectory("flashgate");
        try {
            Release.copyTo(draft.resolve(name));
            Commands.run(List.of(
                    "tar",
                    "--create",
                    "--gzip",
                    "--force-local",
                    "--file",
                    archive.toString(),
                    "--owner=0",
                    "--group=0",
                    "--directory",
                    draft.toString(),
                    name));
        } finally {
            PrivateFiles.deleteTree(draft);
        }
        System.out.println(archive);
        return 0;
    }
}
