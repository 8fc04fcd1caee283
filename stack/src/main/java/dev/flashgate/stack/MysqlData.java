package dev.flashgate.stack;

import dev.flashgate.base.PrivateFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;

/** A MySQL server's data folder, and the copy that is to take its place. What is replaced is set aside, never deleted. */
record MysqlData(Path folder) {
    /** Where to make a copy. It counts for nothing until it is whole. */
    Path newDraft() throws IOException {
        Path draft = folder.toAbsolutePath().resolve("data.partial");
        PrivateFiles.deleteTree(draft);
        return draft;
    }

    /** The server's next start uses this copy. */
    void makeNext(Path draft) throws IOException {
        PrivateFiles.deleteTree(next());
        Files.move(draft, next());
    }

    boolean hasNext() {
        return Files.exists(next());
    }

    /** Only while the server is stopped. */
    void switchToNext() throws IOException {
        Path data = folder.resolve("data");
        if (hasNext()) {
            if (Files.exists(data)) {
                Files.move(data, folder.resolve("data.replaced-" + Instant.now().toEpochMilli()));
            }
            Files.move(next(), data);
        }
    }

    private Path next() {
        return folder.resolve("data.next");
    }
}
