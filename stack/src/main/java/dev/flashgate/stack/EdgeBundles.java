package dev.flashgate.stack;

import dev.flashgate.base.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/** Gives an edge the pages' bundles, compressed once. Those of earlier releases stay, since cached pages name them. */
final class EdgeBundles {
    private EdgeBundles() {}

    static void addTo(Path folder) throws IOException {
        Files.createDirectories(folder);
        try (Stream<Path> built = Files.list(Project.file("backend/target/bundles"))) {
            for (Path bundle : built.toList()) {
                Path copy = folder.resolve(bundle.getFileName());
                if (!Files.exists(copy)) {
                    Path draft = folder.resolve(".draft");
                    try (var gzip = new GZIPOutputStream(Files.newOutputStream(draft))) {
                        Files.copy(bundle, gzip);
                    }
                    Files.move(draft, Path.of(copy + ".gz"), StandardCopyOption.ATOMIC_MOVE);
                    Files.move(Files.write(draft, Files.readAllBytes(bundle)), copy, StandardCopyOption.ATOMIC_MOVE);
                }
            }
        }
    }
}
