package dev.flashgate.stack;

import dev.flashgate.base.Failure;
import dev.flashgate.base.Waiting;
import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.Protocol;

/** Joins a stack's Redis nodes: the first half as masters, the rest as their replicas. */
final class RedisCluster {
    private static final int SLOTS = 16384;
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    private RedisCluster() {}

    /** Safe to repeat: Redis keeps a formed cluster's roles by itself, also across failovers. */
    static void ensure(List<RedisServer> nodes) {
        if (!nodes.getFirst().isClustered()) {
            return;
        } else if (nodes.size() < 6 || nodes.size() % 2 != 0) {
            throw new Failure("a Redis Cluster needs an even number of flashgate.redis.nodes, and at least 6");
        }
        int masters = nodes.size() / 2;
        for (int i = 0; i < nodes.size(); i++) {
            try (Jedis node = nodes.get(i).connect()) {
                if (node.clusterInfo().contains("cluster_known_nodes:1\r")
                        && node.clusterInfo().contains("cluster_slots_assigned:0\r")) {
                    if (i < masters) {
                        node.clusterAddSlotsRange(SLOTS * i / masters, SLOTS * (i + 1) / masters - 1);
                    }
                    nodes.subList(0, i)
                            .forEach(other -> node.sendCommand(
                                    Protocol.Command.CLUSTER,
                                    "MEET",
                                    other.address().ip(),
                                    "" + other.address().port(),
                                    "" + other.busPort()));
                }
            }
        }
        await(
                nodes,
                node -> node.clusterInfo().contains("cluster_slots_ok:" + SLOTS)
                        && node.clusterInfo().contains("cluster_state:ok")
                        && node.clusterInfo().contains("cluster_known_nodes:" + nodes.size())
                        && !node.clusterNodes().contains("handshake"));
        for (int i = masters; i < nodes.size(); i++) {
            try (Jedis node = nodes.get(i).connect();
                    Jedis master = nodes.get(i - masters).connect()) {
                if (node.clusterNodes()
                        .lines()
                        .anyMatch(line -> line.contains("myself,master") && line.endsWith("connected"))) {
                    node.clusterReplicate(master.clusterMyId());
                }
            }
        }
        await(nodes, node -> !node.info("replication").contains("master_link_status:down"));
    }

    private static void await(List<RedisServer> nodes, Predicate<Jedis> condition) {
        for (RedisServer server : nodes) {
            try (Jedis node = server.connect()) {
                if (!Waiting.until(PATIENCE, () -> condition.test(node))) {
                    throw new Failure(server.name() + " did not join the Redis cluster: see its output.log");
                }
            }
        }
    }
}
