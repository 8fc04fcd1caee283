package dev.flashgate.loadtest.drill;

import dev.flashgate.base.Failure;
import dev.flashgate.base.Waiting;
import dev.flashgate.stack.Daemon;
import dev.flashgate.stack.RedisServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import redis.clients.jedis.Jedis;

/** Gives one Redis a full disk, with no need for root. */
public final class RedisDisk {
    private static final Pattern LAST_INCREMENT = Pattern.compile("(?s).*\\.(\\d+)\\.incr\\.aof .*");

    private RedisDisk() {}

    /** Moves it on to its next append-only file, which is /dev/full. The file after that has room again. */
    public static void fill(Daemon daemon) throws IOException {
        Path files = daemon.folder().resolve("appendonlydir");
        try (Jedis redis = ((RedisServer) daemon.server()).connect()) {
            if (!Waiting.until(Duration.ofSeconds(30), () -> isAppending(redis))) {
                throw new Failure(daemon.server().name() + " keeps no append-only file");
            }
            String manifest = Files.readString(files.resolve("appendonly.aof.manifest"));
            long next = Long.parseLong(LAST_INCREMENT.matcher(manifest).replaceFirst("$1")) + 1;
            Files.createSymbolicLink(files.resolve("appendonly.aof." + next + ".incr.aof"), Path.of("/dev/full"));
            redis.bgrewriteaof();
        }
    }

    public static boolean isAppending(Jedis redis) {
        return redis.info("persistence")
                .lines()
                .toList()
                .containsAll(List.of(
                        "aof_enabled:1",
                        "aof_rewrite_in_progress:0",
                        "aof_rewrite_scheduled:0",
                        "aof_last_write_status:ok"));
    }
}
