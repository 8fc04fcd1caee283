package dev.flashgate.stack;

import dev.flashgate.base.Failure;
import dev.flashgate.base.Waiting;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.params.ScanParams;

/** The MySQL and Redis servers of one deployment, wherever they run. */
public record Stores(List<MysqlServer> mysql, List<RedisServer> redis) {
    private static final Duration FORMING_TIME = Duration.ofMinutes(2);
    private static final Duration ELECTION_TIME = Duration.ofSeconds(30);

    /** Older data does not know what was sold or ended since, so its sales wait for new ids and for their operator. */
    private static final String AWAIT_OPERATOR = """
            UPDATE sales SET restored = TRUE, prepared = FALSE, paused = TRUE, revision = revision + 1
            WHERE ended_at IS NULL AND (ends_at > UTC_TIMESTAMP(3) OR mode = 'draw')""";

    public static Stores named(Settings settings) {
        return new Stores(
                settings.addresses("mysql.hosts").stream()
                        .map(at -> new MysqlServer(at.toString(), at, settings))
                        .toList(),
                settings.addresses("redis.nodes").stream()
                        .map(at -> new RedisServer(at.toString(), at, settings))
                        .toList());
    }

    /** Forms the Redis Cluster, and waits until the MySQL servers have formed their group. Returns its master. */
    public MysqlServer link(Consumer<String> progress) {
        RedisCluster.ensure(redis);
        if (mysql.size() > 1 && !Waiting.until(FORMING_TIME, () -> survey().isWhole())) {
            progress.accept(
                    "Not every MySQL is in the group yet. The log of its flashgate run, or of the caretaker, says why.");
        }
        return master();
    }

    /** Waits for an election. */
    public MysqlServer master() {
        var found = new AtomicReference<MysqlServer>();
        Waiting.until(ELECTION_TIME, () -> {
            presentMaster().ifPresent(found::set);
            return found.get() != null;
        });
        return Optional.ofNullable(found.get())
                .orElseThrow(
                        () -> new Failure(
                                "MySQL has no master, since most of its group is not running; if they are lost for good, run flashgate regroup"));
    }

    public Optional<MysqlServer> presentMaster() {
        return mysql.size() == 1
                ? Optional.of(mysql.getFirst())
                : survey().master().map(this::serverOf);
    }

    /** Starts the group anew from the fullest member that answers, whatever the others had. Returns that member. */
    public MysqlServer regroup() throws IOException {
        Survey survey = survey();
        if (survey.master().isPresent()) {
            throw new Failure("MySQL has a master and a majority, so it needs no regrouping");
        }
        MysqlServer survivor = survey.fullest()
                .filter(member -> !member.blank())
                .map(this::serverOf)
                .orElseThrow(() -> new Failure(
                        "no MySQL that answers has the most data: start the survivors, or restore a backup"));
        clearCopies();
        // A term above any that the lost members can have makes them copy the survivor, should they return after all.
        Membership.foundAnew(
                survivor,
                "UPDATE master_term SET term = GREATEST(term + 1, UNIX_TIMESTAMP()), server_uuid = @@server_uuid;\n"
                        + AWAIT_OPERATOR);
        return survivor;
    }

    private Survey survey() {
        return Survey.of(mysql);
    }

    private MysqlServer serverOf(Member member) {
        return mysql.stream()
                .filter(server -> server.address().equals(member.address()))
                .findAny()
                .orElseThrow();
    }

    public void afterRestore() {
        clearCopies();
        master().run(AWAIT_OPERATOR);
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
                unlink(node, RedisKeys.ofSale("*", "*"));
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
}
