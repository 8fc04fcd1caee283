package dev.flashgate.csv;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.flashgate.web.Flaw;
import dev.flashgate.web.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.Semaphore;

/** Keeps request bodies on disk while they are worked on: only so many, so large and so slow to arrive. */
public final class Uploads {
    public interface Work<T> {
        T on(SeekableByteChannel file) throws IOException;
    }

    private static final int MEGABYTE = 1 << 20;

    private final Semaphore turns;
    private final int maxMegabytes;
    private final Duration maxArrival;

    public Uploads(int atOnce, int maxMegabytes, Duration maxArrival) {
        this.turns = new Semaphore(atOnce);
        this.maxMegabytes = maxMegabytes;
        this.maxArrival = maxArrival;
    }

    public <T> T receive(InputStream body, Work<T> work) throws IOException {
        if (!turns.tryAcquire()) {
            throw new Problem(503, "busy", "Too many files are being uploaded. Send this one again when one is done.");
        }
        try (FileChannel file = namelessFile()) {
            copy(body, Channels.newOutputStream(file));
            return work.on(file);
        } finally {
            turns.release();
        }
    }

    /** On Unix, DELETE_ON_CLOSE removes the name at once, so not even a killed process leaves the file behind. */
    private static FileChannel namelessFile() throws IOException {
        return FileChannel.open(
                Path.of(System.getProperty("java.io.tmpdir"), "flashgate-list-" + UUID.randomUUID()),
                Set.of(CREATE_NEW, READ, WRITE, DELETE_ON_CLOSE),
                PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
    }

    private void copy(InputStream body, OutputStream file) throws IOException {
        long began = System.nanoTime();
        byte[] buffer = new byte[64 * 1024];
        long size = 0;
        for (int length = read(body, buffer); length >= 0; length = read(body, buffer)) {
            size += length;
            if (size > (long) maxMegabytes * MEGABYTE) {
                throw new Problem(413, "too_large", "A file may have up to " + maxMegabytes + " MB.");
            } else if (System.nanoTime() - began > maxArrival.toNanos()) {
                throw new Problem(
                        408, "too_slow", "body: did not arrive within " + maxArrival.toMinutes() + " minutes");
            }
            file.write(buffer, 0, length);
        }
    }

    /** A caller who goes away is no fault of the backend's, as a full disk is. */
    private static int read(InputStream body, byte[] buffer) {
        try {
            return body.read(buffer);
        } catch (IOException _) {
            throw Problem.invalid("body", Flaw.BROKE_OFF);
        }
    }
}
