package dev.flashgate.platform;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;

/** Writes files in the CDN directory. */
public final class ServedFiles {
    private ServedFiles() {}

    /** The edge sees the old file or the new one, never half of one. */
    public static void write(Path file, byte[] content) {
        Path draft = file.resolveSibling("." + UUID.randomUUID());
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            try {
                Files.move(Files.write(draft, content), file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
