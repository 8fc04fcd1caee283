package dev.flashgate.base;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Comparator;
import java.util.stream.Stream;

/** Files that hold secrets. */
public final class PrivateFiles {
    private PrivateFiles() {}

    /** Replaces the file in one step, readable by its owner alone. */
    public static Path write(Path file, String content) throws IOException {
        Path draft = Files.createTempFile(
                Files.createDirectories(file.toAbsolutePath().getParent()), ".draft", "");
        Files.writeString(draft, content);
        return Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }

    public static Path createFolder(Path folder) throws IOException {
        return Files.createDirectories(
                folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    }

    public static void deleteTree(Path root) throws IOException {
        if (Files.exists(root)) {
            try (Stream<Path> paths = Files.walk(root)) {
                for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(path);
                }
            }
        }
    }

    public static void copyTree(Path from, Path to) throws IOException {
        try (Stream<Path> paths = Files.walk(from.toRealPath())) {
            for (Path path : paths.toList()) {
                Files.copy(path, to.resolve(from.toRealPath().relativize(path)));
            }
        }
    }
}
