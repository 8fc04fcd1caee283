package dev.flashgate.cli.stack;

import dev.flashgate.cli.base.Failure;
import java.io.IOException;
import java.util.List;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.params.ScanParams;

/** The MySQL and Redis servers of one deployment, wherever they run. */
public record Stores(List<MysqlServer> mysql, List<RedisServer> redis) {
    public static Stores named(Settings settings) {
        return new Stores(
                settings.addresses("mysql.hosts").stream()
                        .map(at -> new MysqlServer(at.toString(), at, settings))
                        .toList(),
                settings.addresses("redis.nodes").stream()
                        .map(at -> new RedisServer(at.toString(), at, settings))
                        .toList());
    }

    /** Gives a role to each server that has none. Returns the MySQL master. */
    public MysqlServer link() throws IOException {
        RedisCluster.ensure(redis);
        MysqlServer master = master();
        Replication.ensure(master, others(master));
        return master;
    }

    public MysqlServer master() {
        return mysql.size() == 1 ? mysql.getFirst() : Replication.findMaster(mysql);
    }

    /** Returns the new master. */
    public MysqlServer promote() throws IOException {
        MysqlServer old = master();
        if (mysql.size() == 1) {
            throw new Failure("flashgate.mysql.hosts names no replica");
        } else if (old.isReady()) {
            throw new Failure("the master, " + old.name() + ", still answers: stop it first");
        }
        MysqlServer successor = Replication.chooseSuccessor(others(old));
        Replication.ensure(successor, others(old, successor));
        return successor;
    }

    /** The backup does not know what was sold or ended since, so its sales wait for new ids and for their operator. */
    public void afterRestore() {
        clearCopies();
        master().run("""
                UPDATE sales SET restored = TRUE, prepared = FALSE, paused = TRUE, revision = revision + 1
                WHERE ended_at IS NULL AND (ends_at > UTC_TIMESTAMP(3) OR mode = 'draw')""");
    }

    /** Removes what Redis copied from MySQL. The counters stay, so that no order number is given twice. */
    private void clearCopies() {
        List<RedisServer> masters = redis.stream()
                .flatMap(node -> node.master().stream())
                .distinct()
                .toList();
        if (masters.isEmpty()) {
            throw new Failure("every node in flashgate.redis.nodes is a replica, and no master of theirs answers");
        }
        for (RedisServer server : masters) {
            try (Jedis node = server.connect()) {
                List.of("fg:{*", "fg:order:*").forEach(pattern -> unlink(node, pattern));
            }
        }
    }

    private static void unlink(Jedis node, String pattern) {
        String cursor = ScanParams.SCAN_POINTER_START;
        do {
            var page = node.scan(cursor, new ScanParams().match(pattern).count(1000));
            page.getResult().forEach(node::unlink);
            cursor = page.getCursor();
        } while (!cursor.equals(ScanParams.SCAN_POINTER_START));
    }

    private List<MysqlServer> others(MysqlServer... excepted) {
        return mysql.stream()
                .filter(server -> !List.of(excepted).contains(server))
                .toList();
    }
}
