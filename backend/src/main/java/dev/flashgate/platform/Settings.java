package dev.flashgate.platform;

import java.time.Duration;
import java.time.ZoneId;
import java.util.List;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;

/** The backend's part of the settings file. The command that starts the backend fills in {@code webDir}. */
@ConfigurationProperties("flashgate")
public record Settings(
        @DefaultValue("") String adminKey,
        @DefaultValue("") String readKey,
        @DefaultValue("") String edgeSecret,
        @DefaultValue("") String webhookSecret,
        @DefaultValue List<String> tokenSecrets,
        @DefaultValue("cdn") String cdnDir,
        @DefaultValue("web") String webDir,
        @DefaultValue("") String publicUrl,
        @DefaultValue("FG") String orderNumberPrefix,
        @DefaultValue("100001") long orderNumberStart,
        @DefaultValue("24h") Duration keepFinishedSales,
        @DefaultValue("UTC") ZoneId timeZone,
        @DefaultValue("100d") Duration keepCounts,
        @DefaultValue("1GB") DataSize buyerCountsMemory,
        @DefaultValue MysqlSettings mysql,
        @DefaultValue RedisSettings redis) {

    private static final int MIN_SECRET_LENGTH = 32;

    public Settings {
        requireStrong("admin-key", adminKey);
        if (!readKey.isEmpty()) {
            requireStrong("read-key", readKey);
        }
        requireStrong("edge-secret", edgeSecret);
        requireStrong("webhook-secret", webhookSecret);
        publicUrl = publicUrl.replaceFirst("/$", "");
        if (!publicUrl.matches("|https?://[^\\s/?#@]+")) {
            throw new IllegalArgumentException(
                    "flashgate.public-url must be the buyers' port as they reach it, such as https://sale.example.com");
        }
        // A prefix that ends in a digit could spell another prefix's number: A1 + 23 and A + 123.
        if (!orderNumberPrefix.matches("([A-Za-z0-9_-]{0,15}[A-Za-z_-])?")) {
            throw new IllegalArgumentException(
                    "flashgate.order-number-prefix takes up to 16 letters, digits, - or _, and may not end in a digit");
        }
    }

    private static void requireStrong(String name, String secret) {
        if (secret.length() < MIN_SECRET_LENGTH) {
            throw new IllegalArgumentException(
                    "flashgate.%s must be set to at least %d random characters".formatted(name, MIN_SECRET_LENGTH));
        }
    }

    /** The command that starts the backend works out {@code tlsOptions}, which go into Connector/J's URL. */
    public record MysqlSettings(
            @DefaultValue("127.0.0.1:3306") List<String> hosts,
            @DefaultValue("flashgate") String database,
            @DefaultValue("flashgate") String user,
            @DefaultValue("") String password,
            @DefaultValue("sslMode=REQUIRED") String tlsOptions) {}

    /** A trust store turns TLS on. That command makes it from {@code redis.ca-file}. */
    public record RedisSettings(
            @DefaultValue("127.0.0.1:6379") List<String> nodes,
            @DefaultValue("false") boolean cluster,
            @DefaultValue("") String user,
            @DefaultValue("") String password,
            @DefaultValue("") String trustStore,
            @DefaultValue("") String trustStorePassword) {}
}
