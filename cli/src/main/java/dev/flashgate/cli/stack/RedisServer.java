package dev.flashgate.cli.stack;

import dev.flashgate.cli.base.Failure;
import dev.flashgate.cli.base.PrivateFiles;
import dev.flashgate.cli.base.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.HostAndPort;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.SslOptions;
import redis.clients.jedis.exceptions.JedisException;

/** One Redis node. */
public record RedisServer(String name, Address address, Settings settings) implements Server {
    @Override
    public List<Integer> ports() {
        return isClustered() ? List.of(address.port(), busPort()) : List.of(address.port());
    }

    boolean isClustered() {
        return settings.flag("redis.cluster", false);
    }

    int busPort() {
        return address.port() + 10;
    }

    @Override
    public ProcessBuilder prepare(Path folder) throws IOException {
        Optional<Path> authorities = settings.file("redis.ca-file");
        if (authorities.isPresent() == settings.keyPair("redis").isEmpty()) {
            throw new Failure("Redis with TLS needs all of flashgate.redis.ca-file, .certificate and .key");
        }
        var values = Map.of(
                "ip",
                address.ip(),
                "hostName",
                address.isName() ? address.host() : "",
                "port",
                address.port(),
                "password",
                settings.secret("redis.password"),
                "cluster",
                isClustered(),
                "busPort",
                busPort(),
                "tls",
                settings.keyPair("redis"),
                "authorities",
                authorities.map(Path::toString).orElse(""));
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
        return new StackFile.Member(name, "redis", pid, address.port(), null, password(), null);
    }

    public Jedis connect() {
        var config =
                DefaultJedisClientConfig.builder().resp2().password(password().isEmpty() ? null : password());
        settings.file("redis.ca-file")
                .ifPresent(pem -> config.sslOptions(SslOptions.builder()
                        .truststore(Tls.temporaryStore(pem).toFile(), Tls.STORE_PASSWORD.toCharArray())
                        .build()));
        return new Jedis(new HostAndPort(address.host(), address.port()), config.build());
    }

    private String password() {
        return settings.get("redis.password", "");
    }
}
