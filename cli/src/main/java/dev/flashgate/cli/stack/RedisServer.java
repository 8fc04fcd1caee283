package dev.flashgate.cli.stack;

import dev.flashgate.cli.base.PrivateFiles;
import dev.flashgate.cli.base.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.HostAndPort;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.exceptions.JedisException;

/** One Redis node. */
public record RedisServer(String name, int port, Settings settings) implements Server {
    @Override
    public List<Integer> ports() {
        return settings.flag("redis.cluster") ? List.of(port, busPort()) : List.of(port);
    }

    int busPort() {
        return port + 10;
    }

    @Override
    public ProcessBuilder prepare(Path folder) throws IOException {
        var values = Map.of(
                "host",
                Layout.HOST,
                "port",
                port,
                "password",
                password(),
                "cluster",
                settings.flag("redis.cluster"),
                "busPort",
                busPort());
        Path config =
                PrivateFiles.write(folder.resolve("redis.conf"), Project.fill(Project.template("redis.conf"), values));
        return new ProcessBuilder(
                Programs.require("redis-server", "redis-server").toString(), config.toString());
    }

    @Override
    public boolean isReady() {
        try (Jedis redis = connect()) {
            return redis.ping().equals("PONG");
        } catch (JedisException e) {
            return false;
        }
    }

    @Override
    public StackFile.Member describe(long pid) {
        return new StackFile.Member(name, "redis", pid, port, null, password(), null);
    }

    public Jedis connect() {
        return new Jedis(
                new HostAndPort(Layout.HOST, port),
                DefaultJedisClientConfig.builder().resp2().password(password()).build());
    }

    private String password() {
        return settings.plain("redis.password", "");
    }
}
