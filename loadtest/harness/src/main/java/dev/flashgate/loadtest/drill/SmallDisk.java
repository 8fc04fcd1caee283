package dev.flashgate.loadtest.drill;

import dev.flashgate.base.Commands;
import dev.flashgate.base.Failure;
import dev.flashgate.base.Waiting;
import dev.flashgate.stack.MysqlServer;
import dev.flashgate.stack.Programs;
import dev.flashgate.stack.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** A scratch stack on a file system of its own, in memory, which can be filled without harm to anything else. */
final class SmallDisk {
    private static final String NAME = "flashgate-drill";
    private static final int MEGABYTES_PER_MYSQL = 1200;

    private SmallDisk() {}

    /** Gives nothing, and says why, if this process may not mount one. It is all removed on exit. */
    static Optional<Stack> mount(boolean cluster) throws IOException {
        Path mount = Files.createTempDirectory(NAME);
        String size = "size=" + MEGABYTES_PER_MYSQL * (cluster ? 3 : 1) + "m,mode=700";
        Optional<String> obstacle = Programs.isRoot()
                ? complaintOf("mount", "-t", "tmpfs", "-o", size, NAME, mount.toString())
                : Optional.of("only root can mount a file system to fill");
        if (obstacle.isPresent()) {
            System.err.println("Skipping " + Fault.FILL_DISK + ": " + obstacle.get());
            Files.delete(mount);
            return Optional.empty();
        }
        Stack stack = Stack.scratchIn(mount.resolve("stack"), cluster, false);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            try {
                stack.discard();
                complaintOf("umount", "--lazy", mount.toString()).ifPresent(System.err::println);
                Files.delete(mount);
            } catch (IOException e) {
                System.err.println("flashgate: " + e);
            }
        }));
        return Optional.of(stack);
    }

    static void fill(Stack stack, Duration length) throws IOException {
        var disk = Files.getFileStore(stack.folder());
        if (!disk.name().equals(NAME)) {
            throw new Failure("the drill fills only a file system that it has mounted itself");
        }
        Path ballast = stack.folder().resolve("ballast");
        try (var out = Files.newOutputStream(ballast)) {
            var block = new byte[1 << 20];
            while (disk.getUsableSpace() > 0) {
                out.write(block);
            }
        } catch (IOException expected) {
            // The last block does not fit.
        }
        Waiting.pause(length);
        Files.delete(ballast);
        // MySQL looks for room for a binary or relay log only once a minute. The fault is over when it has found it.
        stack.servers(MysqlServer.class).forEach(mysql -> mysql.run("FLUSH LOCAL BINARY LOGS, RELAY LOGS"));
    }

    private static Optional<String> complaintOf(String... command) throws IOException {
        try {
            Commands.run(List.of(command));
            return Optional.empty();
        } catch (Failure e) {
            return Optional.ofNullable(e.getMessage());
        }
    }
}
