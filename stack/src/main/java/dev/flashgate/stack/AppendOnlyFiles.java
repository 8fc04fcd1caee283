package dev.flashgate.stack;

import dev.flashgate.base.PrivateFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import java.util.regex.Pattern;
import redis.clients.jedis.Jedis;

/** A Redis server's data on disk. Redis is only a copy, so it goes without these files whenever they are in its way. */
record AppendOnlyFiles(String server, Path folder) {
    private static final int DAMAGED_KEPT = 3;
    private static final long SPARE_BYTES = 64 << 20;

    /** Redis logs this once it has its ports, just before it loads. */
    private static final String LOADING = "Server initialized";

    private static final String LOADED = "Ready to accept connections";
    private static final Pattern DAMAGE =
            Pattern.compile(" # .*(reading the append only file|AOF|RDB)|AOF MANIFEST FILE ERROR|REDIS BUG REPORT");

    /** Says whether the output shows that Redis died of them. */
    boolean setAsideIfDamaged(String output) throws IOException {
        int loading = output.lastIndexOf(LOADING);
        if (loading < 0 || output.contains(LOADED) || !DAMAGE.matcher(output).find(loading) || !Files.exists(files())) {
            return false;
        }
        PrivateFiles.deleteTree(damaged(DAMAGED_KEPT));
        for (int age = DAMAGED_KEPT - 1; age > 0; age--) {
            if (Files.exists(damaged(age))) {
                Files.move(damaged(age), damaged(age + 1));
            }
        }
        Files.move(files(), damaged(1));
        Upkeep.note(server, "starts empty, since it cannot load its data, which is now in " + damaged(1));
        return true;
    }

    /** Redis refuses every write for as long as it cannot append. */
    void keepOnlyWhileThereIsRoom(Jedis redis, Properties info) {
        if ("0".equals(info.getProperty("aof_enabled"))) {
            if (hasRoomFor(2 * Long.parseLong(info.getProperty("used_memory")) + SPARE_BYTES)) {
                redis.configSet("appendonly", "yes");
                Upkeep.note(server, "keeps its append-only file again");
            }
        } else if ("err".equals(info.getProperty("aof_last_write_status"))) {
            redis.configSet("appendonly", "no");
            Upkeep.note(server, "cannot write to its disk, and goes on without its append-only file");
        }
    }

    /** Free space alone does not tell of a quota, or of a file system that has become read-only. */
    private boolean hasRoomFor(long bytes) {
        try {
            return Files.getFileStore(folder).getUsableSpace() > bytes
                    && Files.deleteIfExists(Files.write(folder.resolve("room"), new byte[1 << 20]));
        } catch (IOException e) {
            return false;
        }
    }

    private Path files() {
        return folder.resolve("appendonlydir");
    }

    private Path damaged(int age) {
        return folder.resolve("appendonlydir.damaged-" + age);
    }
}
