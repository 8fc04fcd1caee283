package dev.flashgate.loadtest.drill;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.flashgate.base.Failure;
import dev.flashgate.base.PrivateFiles;
import dev.flashgate.base.Waiting;
import dev.flashgate.stack.BackendServer;
import dev.flashgate.stack.Daemon;
import dev.flashgate.stack.EdgeServer;
import dev.flashgate.stack.MysqlServer;
import dev.flashgate.stack.RedisKeys;
import dev.flashgate.stack.RedisServer;
import dev.flashgate.stack.Server;
import dev.flashgate.stack.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.args.ClusterFailoverOption;
import redis.clients.jedis.exceptions.JedisRedirectionException;

/** Something that goes wrong during a sale. */
public enum Fault {
    KILL_BACKEND,
    FREEZE_BACKEND,
    STOP_BACKEND,
    KILL_REDIS,
    FREEZE_REDIS,
    WIPE_REDIS,
    ROLL_BACK_REDIS,
    OLD_REDIS_FILE,
    FILL_REDIS,
    /** Sold ids are on sale again and the sums still add up, so that only MySQL's guard can notice. */
    CORRUPT_REDIS,
    /** The node stays a replica. Without a cluster, its master is empty and listed nowhere. */
    DEMOTE_REDIS,
    FILL_REDIS_DISK,
    /** Under every server at once. It needs a stack on a {@link SmallDisk}. */
    FILL_DISK,
    KILL_MYSQL,
    FREEZE_MYSQL,
    RELOAD_EDGE,
    /** These four last longer than a hold, while the shop tries to report payments. */
    LONG_MYSQL_OUTAGE,
    LONG_BACKEND_OUTAGE,
    LONG_EDGE_OUTAGE,
    LONG_TOTAL_OUTAGE,
    LOSE_REDIS_MASTER,
    LOSE_MYSQL_REPLICA,
    LOSE_MYSQL_MASTER,
    LOSE_FROZEN_MYSQL_MASTER,
    LOSE_CUT_OFF_MYSQL_MASTER,
    LOSE_MYSQL_MASTER_TWICE,
    LOSE_MYSQL_MASTER_AFTER_LONE_RESTART,
    LOSE_MYSQL_MAJORITY,
    LOSE_MYSQL_GROUP;

    boolean outlastsHolds() {
        return name().startsWith("LONG_");
    }

    boolean needsCluster() {
        return name().startsWith("LOSE_");
    }

    /** The other kinds of work are over before a fault of several steps is. */
    boolean suits(Work work) {
        return work == Work.SALE
                || work == Work.BASKETS
                || (work == Work.LINE && outlastsHolds())
                || !(outlastsHolds() || compareTo(LOSE_MYSQL_MASTER_TWICE) >= 0);
    }

    /** A group takes 5 s to notice that its master is gone, and a member that is left alone 30 s to leave it. */
    Duration maxRecovery(boolean cluster) {
        return Duration.ofSeconds(this == LOSE_MYSQL_MAJORITY ? 45 : cluster && name().contains("MYSQL") ? 15 : 10);
    }

    /** Returns the instant at which the fault was over. A lost server stays lost; a killed one has been started again. */
    Instant inflict(Stack stack, Crowd crowd, String saleId, Random random) throws IOException {
        var group = new GroupFaults(stack, random);
        return switch (this) {
            case LOSE_MYSQL_MASTER_TWICE -> group.loseMasterTwice(crowd);
            case LOSE_MYSQL_MASTER_AFTER_LONE_RESTART -> group.loseMasterAfterLoneRestart(crowd);
            case LOSE_MYSQL_MAJORITY -> group.loseMajority(crowd);
            default -> inflict(stack, saleId, random);
        };
    }

    /** For the faults whose steps do not involve the crowd. */
    Instant inflict(Stack stack, String saleId, Random random) throws IOException {
        var group = new GroupFaults(stack, random);
        return switch (this) {
            case LOSE_MYSQL_MASTER -> group.killMaster();
            case LOSE_FROZEN_MYSQL_MASTER -> group.freezeMaster();
            case LOSE_CUT_OFF_MYSQL_MASTER -> group.cutOffMaster();
            case LOSE_MYSQL_GROUP -> group.loseGroup();
            default -> {
                strike(stack, saleId, Duration.ofMillis(random.nextInt(300, 6000)));
                yield Instant.now();
            }
        };
    }

    private void strike(Stack stack, String saleId, Duration length) throws IOException {
        switch (this) {
            case KILL_BACKEND -> kill(stack, "backend-1", length);
            case FREEZE_BACKEND -> freeze(stack, "backend-1", length);
            case STOP_BACKEND -> {
                stack.daemon("backend-1").stop();
                stack.daemon("backend-1").start();
            }
            case OLD_REDIS_FILE ->
                restartFromOldFile(stack.daemon(home(stack, saleId).name()), length);
            // Memory is not given back before the trial ends, so the sale has to go on without it.
            case FILL_REDIS -> limitMemory(home(stack, saleId), "1");
            case CORRUPT_REDIS -> relistSoldIds(home(stack, saleId), saleId);
            case DEMOTE_REDIS -> demote(stack, home(stack, saleId));
            case FILL_REDIS_DISK ->
                RedisDisk.fill(stack.daemon(home(stack, saleId).name()));
            case FILL_DISK -> SmallDisk.fill(stack, length);
            case KILL_REDIS -> kill(stack, home(stack, saleId).name(), length);
            case FREEZE_REDIS -> freeze(stack, home(stack, saleId).name(), length);
            case WIPE_REDIS -> wipe(home(stack, saleId));
            case ROLL_BACK_REDIS -> rollBack(home(stack, saleId), saleId, length);
            case KILL_MYSQL -> kill(stack, stack.mysql().name(), length);
            case FREEZE_MYSQL -> freeze(stack, stack.mysql().name(), length);
            case RELOAD_EDGE -> stack.daemon("edge").signalLeader("HUP");
            case LONG_MYSQL_OUTAGE -> killAll(stack, MysqlServer.class);
            case LONG_BACKEND_OUTAGE -> killAll(stack, BackendServer.class);
            case LONG_EDGE_OUTAGE -> killAll(stack, EdgeServer.class);
            case LONG_TOTAL_OUTAGE -> killAll(stack, Server.class);
            case LOSE_REDIS_MASTER -> stack.daemon(home(stack, saleId).name()).kill();
            case LOSE_MYSQL_REPLICA ->
                stack.daemon(stack.mysqlReplicas().getFirst().name()).kill();
            default -> throw new IllegalStateException(this + " is a fault of the group");
        }
    }

    /** Undoes what is left of the fault, and starts the lost servers. */
    void clearAway(Stack stack) throws IOException {
        if (this == LOSE_CUT_OFF_MYSQL_MASTER) {
            OwnNetwork.heal();
        }
        stack.servers(MysqlServer.class)
                .forEach(server -> stack.daemon(server.name()).signal("CONT"));
        stack.up(_ -> {});
        if (this == FILL_REDIS) {
            stack.servers(RedisServer.class).forEach(server -> limitMemory(server, "0"));
        } else if (this == DEMOTE_REDIS && !stack.layout().cluster()) {
            try (Jedis redis = stack.servers(RedisServer.class).getFirst().connect()) {
                redis.replicaofNoOne();
            }
            Waiting.pause(Duration.ofSeconds(2)); // for the edge and the backend to come back to it
            new SpareRedis(stack).stop();
        }
    }

    private static void demote(Stack stack, RedisServer master) throws IOException {
        if (!stack.layout().cluster()) {
            var spare = new SpareRedis(stack);
            spare.start();
            spare.replace(master);
            return;
        }
        for (RedisServer server : stack.servers(RedisServer.class)) {
            try (Jedis redis = server.connect()) {
                if (redis.info("replication")
                        .contains("master_port:" + master.address().port() + "\r")) {
                    redis.clusterFailover(ClusterFailoverOption.TAKEOVER);
                    return;
                }
            }
        }
        throw new Failure(master.name() + " has no replica to take its place");
    }

    private static void relistSoldIds(RedisServer server, String saleId) {
        try (Jedis redis = server.connect()) {
            String relist =
                    "for i, id in ipairs(redis.call('HVALS', KEYS[1])) do for list = 2, #KEYS do redis.pcall('LSET', KEYS[list], -i, id) end end";
            redis.eval(relist, keysWithFreeLists(saleId, "winners").toList(), List.of());
        }
    }

    private static void limitMemory(RedisServer server, String bytes) {
        try (Jedis redis = server.connect()) {
            redis.configSet("maxmemory", bytes);
        }
    }

    private static void restartFromOldFile(Daemon redis, Duration age) throws IOException {
        Path files = redis.folder().resolve("appendonlydir");
        Path old = redis.folder().resolve("old");
        redis.signal("STOP");
        PrivateFiles.copyTree(files, old);
        redis.signal("CONT");
        Waiting.pause(age);
        redis.kill();
        PrivateFiles.deleteTree(files);
        Files.move(old, files);
        redis.start();
    }

    private static void kill(Stack stack, String server, Duration length) throws IOException {
        stack.daemon(server).kill();
        Waiting.pause(length);
        stack.daemon(server).start();
    }

    private static void killAll(Stack stack, Class<? extends Server> kind) {
        stack.servers(kind).parallelStream()
                .forEach(server -> stack.daemon(server.name()).kill());
    }

    private static void freeze(Stack stack, String server, Duration length) {
        stack.daemon(server).signal("STOP");
        Waiting.pause(length);
        stack.daemon(server).signal("CONT");
    }

    private static void wipe(RedisServer server) {
        try (Jedis redis = server.connect()) {
            redis.flushAll();
        }
    }

    /** Takes the sale's keys at one instant, and later puts them back at one instant, as a stale replica would. */
    private static void rollBack(RedisServer server, String saleId, Duration length) {
        var keys = keysWithFreeLists(
                        saleId, "state", "winners", "pending", "claims", "entrants", "spent", "places", "turns")
                .map(key -> key.getBytes(UTF_8))
                .toList();
        try (Jedis redis = server.connect()) {
            String dump =
                    "local all = {} for i, key in ipairs(KEYS) do all[i] = redis.call('DUMP', key) or '' end return all";
            var dumps = ((List<?>) redis.eval(dump.getBytes(UTF_8), keys, List.of()))
                    .stream().map(byte[].class::cast).toList();
            Waiting.pause(length);
            String restore =
                    "for i, key in ipairs(KEYS) do redis.call('DEL', key) if ARGV[i] ~= '' then redis.call('RESTORE', key, 0, ARGV[i]) end end";
            redis.eval(restore.getBytes(UTF_8), keys, dumps);
        }
    }

    private static Stream<String> keysWithFreeLists(String saleId, String... names) {
        Stream<String> lists = IntStream.rangeClosed(0, Work.ITEMS)
                .mapToObj(item -> RedisKeys.ofSale(saleId, "free") + (item == 0 ? "" : ":" + item));
        return Stream.concat(Stream.of(names).map(name -> RedisKeys.ofSale(saleId, name)), lists);
    }

    /** The Redis node that serves the sale. */
    private static RedisServer home(Stack stack, String saleId) {
        return stack.servers(RedisServer.class).stream()
                .filter(server -> {
                    try (Jedis redis = server.connect()) {
                        return redis.exists(RedisKeys.ofSale(saleId, "state"));
                    } catch (JedisRedirectionException e) {
                        return false;
                    }
                })
                .findAny()
                .orElseThrow();
    }
}
