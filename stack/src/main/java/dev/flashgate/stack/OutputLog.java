package dev.flashgate.stack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/** What a local stack's process has printed. */
record OutputLog(Path file) {
    private static final long MAX_BYTES = 10 << 20;

    /** Keeps the end of a full log as the older file. The process holds the log open, so it is emptied in place. */
    void bound() throws IOException {
        if (size() <= MAX_BYTES) {
            return;
        }
        try (var log = FileChannel.open(file, READ, WRITE)) {
            try (var older = FileChannel.open(Path.of(file + ".1"), CREATE, WRITE, TRUNCATE_EXISTING)) {
                log.transferTo(log.size() - MAX_BYTES, MAX_BYTES, older);
            } finally {
                log.truncate(0); // also on a disk with no room for the copy
            }
        }
    }

    long size() throws IOException {
        return Files.exists(file) ? Files.size(file) : 0;
    }

    String readFrom(long offset) throws IOException {
        try (var log = Files.newInputStream(file)) {
            log.skipNBytes(Math.min(offset, size()));
            return new String(log.readAllBytes(), UTF_8);
        }
    }
}
