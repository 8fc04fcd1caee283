package dev.flashgate.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.flashgate.platform.ServedFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;

/** One page's folder in the CDN directory. */
record PageFolder(Path path) {
    private static final String PAGE = "index.html";
    private static final String ZIPPED = PAGE + ".gz";

    boolean has(String page) {
        try {
            return Files.readString(path.resolve(PAGE)).equals(page);
        } catch (IOException e) {
            return false;
        }
    }

    void write(String page) {
        if (has(page)) {
            return;
        }
        try {
            var zipped = new ByteArrayOutputStream();
            try (var gzip = new GZIPOutputStream(zipped)) {
                gzip.write(page.getBytes(UTF_8));
            }
            ServedFiles.write(path.resolve(ZIPPED), zipped.toByteArray());
            ServedFiles.write(path.resolve(PAGE), page.getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void clear() {
        try {
            Files.deleteIfExists(path.resolve(PAGE));
            Files.deleteIfExists(path.resolve(ZIPPED));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
