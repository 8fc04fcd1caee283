package dev.flashgate.cli.drill;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.flashgate.cli.base.Waiting;
import dev.flashgate.cli.stack.RedisServer;
import dev.flashgate.cli.stack.Stack;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.exceptions.JedisRedirectionException;

/** Something that goes wrong during a sale. */
public enum Fault {
    KILL_BACKEND,
    FREEZE_BACKEND,
    KILL_REDIS,
    FREEZE_REDIS,
    WIPE_REDIS,
    ROLL_BACK_REDIS,
    KILL_MYSQL,
    FREEZE_MYSQL,
    RELOAD_EDGE,
    LOSE_REDIS_MASTER,
    LOSE_MYSQL_REPLICA,
    LOSE_MYSQL_MASTER;

    boolean needsCluster() {
        return name().startsWith("LOSE_");
    }

    /** Returns when the fault is over. A lost server stays lost; a killed one has been started again. */
    void inflict(Stack stack, String saleId, Duration length) throws IOException {
        switch (this) {
            case KILL_BACKEND -> kill(stack, "backend-1", length);
            case FREEZE_BACKEND -> freeze(stack, "backend-1", length);
            case KILL_REDIS -> kill(stack, home(stack, saleId).name(), length);
            case FREEZE_REDIS -> freeze(stack, home(stack, saleId).name(), length);
            case WIPE_REDIS -> wipe(home(stack, saleId));
            case ROLL_BACK_REDIS -> rollBack(home(stack, saleId), saleId, length);
            case KILL_MYSQL -> kill(stack, stack.mysql().name(), length);
            case FREEZE_MYSQL -> freeze(stack, stack.mysql().name(), length);
            case RELOAD_EDGE -> stack.daemon("edge").signalLeader("HUP");
            case LOSE_REDIS_MASTER -> stack.daemon(home(stack, saleId).name()).kill();
            case LOSE_MYSQL_REPLICA ->
                stack.daemon(stack.mysqlReplicas().getFirst().name()).kill();
            case LOSE_MYSQL_MASTER -> {
                stack.daemon(stack.mysql().name()).kill();
                Waiting.pause(length);
                stack.promote();
            }
        }
    }

    private static void kill(Stack stack, String server, Duration length) throws IOException {
        stack.daemon(server).kill();
        Waiting.pause(length);
        stack.daemon(server).launch();
        stack.daemon(server).awaitReady();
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
        var keys = Stream.of("state", "free", "winners", "pending", "claims")
                .map(name -> key(saleId, name).getBytes(UTF_8))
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

    /** The Redis node that serves the sale. */
    private static RedisServer home(Stack stack, String saleId) {
        return stack.servers(RedisServer.class).stream()
                .filter(server -> {
                    try (Jedis redis = server.connect()) {
                        return redis.exists(key(saleId, "state"));
                    } catch (JedisRedirectionException e) {
                        return false;
                    }
                })
                .findAny()
                .orElseThrow();
    }

    private static String key(String saleId, String name) {
        return "fg:{" + saleId + "}:" + name;
    }
}
