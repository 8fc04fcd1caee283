package dev.flashgate.platform;

import java.io.File;
import java.time.Duration;
import java.util.Set;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import redis.clients.jedis.ConnectionPoolConfig;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.HostAndPort;
import redis.clients.jedis.RedisClient;
import redis.clients.jedis.RedisClusterClient;
import redis.clients.jedis.SslOptions;
import redis.clients.jedis.UnifiedJedis;

/** Makes the Redis client: standalone or cluster, behind one type. */
@Configuration(proxyBeanMethods = false)
class RedisClients {
    private static final Duration TIMEOUT = Duration.ofSeconds(1);
    private static final int POOL_SIZE = 64;

    @Bean
    UnifiedJedis redis(Settings all) {
        var settings = all.redis();
        var config = DefaultJedisClientConfig.builder().resp2().timeoutMillis((int) TIMEOUT.toMillis());
        if (!settings.user().isEmpty()) {
            config.user(settings.user()).password(settings.password());
        } else if (!settings.password().isEmpty()) {
            config.password(settings.password());
        }
        if (!settings.trustStore().isEmpty()) {
            config.sslOptions(SslOptions.builder()
                    .truststore(
                            new File(settings.trustStore()),
                            settings.trustStorePassword().toCharArray())
                    .build());
        }
        var pool = new ConnectionPoolConfig();
        pool.setMaxTotal(POOL_SIZE);
        pool.setMaxIdle(POOL_SIZE);
        pool.setMaxWait(TIMEOUT);
        pool.setJmxEnabled(false);
        // Clears out the connections to a restarted server before a buyer's request finds them.
        pool.setTimeBetweenEvictionRuns(TIMEOUT);

        var nodes = settings.nodes().stream().map(HostAndPort::from).toList();
        if (!settings.cluster()) {
            return RedisClient.builder()
                    .connectionProvider(RedisMaster.among(nodes, config.build(), pool))
                    .clientConfig(config.build())
                    .build();
        }
        return RedisClusterClient.builder()
                .nodes(Set.copyOf(nodes))
                .maxAttempts(3)
                .maxTotalRetriesDuration(TIMEOUT)
                .topologyRefreshPeriod(TIMEOUT)
                .clientConfig(config.build())
                .poolConfig(pool)
                .build();
    }
}
