package dev.flashgate.stack;

import dev.flashgate.base.Failure;
import dev.flashgate.base.PrivateFiles;
import dev.flashgate.base.Project;
import dev.flashgate.base.Waiting;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.HostAndPort;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.SslOptions;
import redis.clients.jedis.exceptions.JedisException;

/** One Redis node. */
public record RedisServer(String name, Address address, Settings settings) implements Server {
    private static final int MAX_HOPS = 3;
    private static final Duration MASTER_PATIENCE = Duration.ofSeconds(5);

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
                "bind",
                String.join(" ", address.ipsToBind()),
                "ip",
                address.ip(),
                "hostName",
                address.isName() ? address.host() : "",
                "port",
                address.port(),
                "user",
                user(),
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
    public boolean mendFailedStart(Path folder, String output) throws IOException {
        return new AppendOnlyFiles(name, folder).setAsideIfDamaged(output);
    }

    @Override
    public void tend(Path folder) {
        try (Jedis redis = connect()) {
            Properties info = info(redis);
            if ("0".equals(info.getProperty("loading"))) {
                new AppendOnlyFiles(name, folder).keepOnlyWhileThereIsRoom(redis, info);
            }
            // A cluster elects its masters by itself.
            if (!isClustered() && isStranded(info) && !Waiting.until(MASTER_PATIENCE, () -> !isStranded(info(redis)))) {
                redis.replicaofNoOne();
                Upkeep.note(name, "is a master again, since the one it followed does not answer");
            }
        }
    }

    private boolean isStranded(Properties info) {
        return "down".equals(info.getProperty("master_link_status")) && master().isEmpty();
    }

    /** This node, or the master that it follows, if that answers. Throws if this node does not. */
    Optional<RedisServer> master() {
        return master(MAX_HOPS);
    }

    private Optional<RedisServer> master(int hops) {
        Properties info;
        try (Jedis redis = connect()) {
            info = info(redis);
        }
        if ("master".equals(info.getProperty("role"))) {
            return Optional.of(this);
        }
        var followed = new Address(info.getProperty("master_host"), Integer.parseInt(info.getProperty("master_port")));
        try {
            return hops == 1
                    ? Optional.empty()
                    : new RedisServer(followed.toString(), followed, settings).master(hops - 1);
        } catch (JedisException e) {
            return Optional.empty();
        }
    }

    private static Properties info(Jedis redis) {
        var fields = new Properties();
        try {
            fields.load(new StringReader(redis.info()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return fields;
    }

    @Override
    public StackFile.Member describe(long pid) {
        return new StackFile.Member(name, "redis", pid, address.port(), null, password(), null);
    }

    public Jedis connect() {
        var config =
                DefaultJedisClientConfig.builder().resp2().password(password().isEmpty() ? null : password());
        if (!user().isEmpty()) {
            config.user(user()).password(password());
        }
        settings.file("redis.ca-file")
                .ifPresent(pem -> config.sslOptions(SslOptions.builder()
                        .truststore(Tls.temporaryStore(pem).toFile(), Tls.STORE_PASSWORD.toCharArray())
                        .build()));
        return new Jedis(new HostAndPort(address.host(), address.port()), config.build());
    }

    private String user() {
        String user = settings.plain("redis.user", "");
        if (user.contains(" ")) {
            throw new Failure("the setting flashgate.redis.user may not hold spaces");
        }
        return user;
    }

    private String password() {
        return settings.get("redis.password", "");
    }
}
