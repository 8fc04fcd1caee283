package dev.flashgate.platform;

import java.io.IOException;
import java.io.StringReader;
import java.net.Socket;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import redis.clients.jedis.CommandArguments;
import redis.clients.jedis.Connection;
import redis.clients.jedis.ConnectionFactory;
import redis.clients.jedis.ConnectionPool;
import redis.clients.jedis.ConnectionPoolConfig;
import redis.clients.jedis.DefaultJedisSocketFactory;
import redis.clients.jedis.HostAndPort;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.JedisClientConfig;
import redis.clients.jedis.exceptions.JedisException;
import redis.clients.jedis.providers.ConnectionProvider;
import redis.clients.jedis.util.IOUtils;

/**
 * Connections to the master of a Redis that is no cluster: the first listed node that is a master, or leads to one. The
 * edge has the same rule, so both settle on one node even when there are two masters.
 */
final class RedisMaster implements ConnectionProvider {
    private static final Logger LOG = LoggerFactory.getLogger(RedisMaster.class);
    private static final int MAX_HOPS = 3;

    /** The run id tells apart the servers that one address has led to. */
    private record Node(HostAndPort address, String runId) {}

    private record Link(Node node, ConnectionPool pool, Set<Socket> sockets) {
        /** A subscriber never gives its connection back. */
        void close() {
            pool.close();
            List.copyOf(sockets).forEach(IOUtils::closeQuietly);
        }
    }

    private final List<HostAndPort> listed;
    private final JedisClientConfig config;
    private final ConnectionPoolConfig poolConfig;
    private final ScheduledExecutorService watcher = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().name("redis-master").daemon().factory());
    private volatile Link current;

    private RedisMaster(List<HostAndPort> listed, JedisClientConfig config, ConnectionPoolConfig poolConfig) {
        this.listed = listed;
        this.config = config;
        this.poolConfig = poolConfig;
        current = link(search(listed.stream()).orElse(new Node(listed.getFirst(), "")));
    }

    static RedisMaster among(List<HostAndPort> listed, JedisClientConfig config, ConnectionPoolConfig poolConfig) {
        var master = new RedisMaster(listed, config, poolConfig);
        var _ = master.watcher.scheduleWithFixedDelay(master::follow, 1, 1, TimeUnit.SECONDS);
        return master;
    }

    @Override
    public Connection getConnection() {
        return current.pool.getResource();
    }

    @Override
    public Connection getConnection(CommandArguments command) {
        return getConnection();
    }

    @Override
    public void close() {
        watcher.shutdownNow();
        current.close();
    }

    private void follow() {
        Link old = current;
        search(Stream.concat(listed.stream(), Stream.of(old.node.address)).distinct())
                .filter(found -> !found.equals(old.node))
                .ifPresent(found -> {
                    LOG.info("The Redis master is now {}, run id {}", found.address, found.runId);
                    current = link(found);
                    // Commands that are under way may finish.
                    CompletableFuture.delayedExecutor(config.getSocketTimeoutMillis(), TimeUnit.MILLISECONDS)
                            .execute(old::close);
                });
    }

    private Optional<Node> search(Stream<HostAndPort> starts) {
        return starts.flatMap(start -> masterOf(start, MAX_HOPS).stream()).findFirst();
    }

    /** Asks on a new connection, since the address may lead elsewhere than it did. */
    private Optional<Node> masterOf(HostAndPort address, int hops) {
        var info = new Properties();
        try (var redis = new Jedis(address, config)) {
            info.load(new StringReader(redis.info()));
        } catch (JedisException | IOException e) {
            Faults.log("ask a Redis node for its role", e);
            return Optional.empty();
        }
        String followed = info.getProperty("master_host");
        if (followed == null) {
            return Optional.of(new Node(address, info.getProperty("run_id", "")));
        }
        return hops == 1
                ? Optional.empty()
                : masterOf(new HostAndPort(followed, Integer.parseInt(info.getProperty("master_port"))), hops - 1);
    }

    private Link link(Node node) {
        Set<Socket> sockets = Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));
        var dialer = new DefaultJedisSocketFactory(node.address, config);
        var connections = new ConnectionFactory(
                () -> {
                    Socket socket = dialer.createSocket();
                    sockets.add(socket);
                    return socket;
                },
                config);
        return new Link(node, new ConnectionPool(connections, poolConfig), sockets);
    }
}
