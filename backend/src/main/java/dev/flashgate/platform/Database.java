package dev.flashgate.platform;

import static java.util.Objects.requireNonNull;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Properties;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.flyway.autoconfigure.FlywayConfigurationCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.jdbc.datasource.DelegatingDataSource;

/** Makes the connection pools to MySQL. */
@Configuration(proxyBeanMethods = false)
public class Database implements AutoCloseable {
    private static final ScopedValue<DataSource> CHOSEN = ScopedValue.newInstance();
    /** How long a statement may run, and a connection may sit in a transaction, before it counts as a fault. */
    public enum Patience {
        /** The server drops a frozen backend's connections after wait_timeout, which frees its row locks. */
        SELLING(Duration.ofSeconds(5), "innodb_lock_wait_timeout=2,wait_timeout=4,eq_range_index_dive_limit=16"),
        /** The master can answer instead. */
        REPLICA(Duration.ofSeconds(2), "wait_timeout=600"),
        SORTING(Duration.ofMinutes(2), "net_write_timeout=60,sort_buffer_size=67108864"),
        REPORTING(Duration.ofMinutes(10), "net_write_timeout=600");

        private final Duration socketTimeout;
        private final String sessionVariables;

        Patience(Duration socketTimeout, String sessionVariables) {
            this.socketTimeout = socketTimeout;
            this.sessionVariables = sessionVariables;
        }
    }

    private final Settings.MysqlSettings settings;
    /** Null when there is one server, or one address. */
    private final @Nullable Group group;

    private final HikariDataSource master;

    Database(Settings settings) {
        this.settings = settings.mysql();
        List<String> hosts = this.settings.hosts();
        group = hosts.size() == 1 ? null : new Group(hosts, connector(Patience.REPLICA, this::toOnlyServer));
        master = pool("main", 12, Patience.SELLING);
    }

    /** Sends the mappers' statements to another pool than the main one while the work runs. */
    public static <T, X extends Throwable> T using(DataSource pool, ScopedValue.CallableOp<T, X> work) throws X {
        return ScopedValue.where(CHOSEN, pool).call(work);
    }

    @Bean
    DataSource dataSource() {
        return new DelegatingDataSource(master) {
            @Override
            public Connection getConnection() throws SQLException {
                return CHOSEN.orElse(master).getConnection();
            }
        };
    }

    @Bean
    FlywayConfigurationCustomizer patientMigrations() {
        return flyway -> flyway.dataSource(connector(
                Patience.REPORTING,
                group == null
                        ? this::toOnlyServer
                        : connector -> connector.to(requireNonNull(group).awaitPrimary())));
    }

    /** A pool of its own, whose transactions start by themselves and must be committed. */
    public final HikariDataSource pool(String name, int size, Patience patience) {
        return pool(name, size, connector(patience, this::toMaster));
    }

    HikariDataSource replicaPool(String host) {
        return pool("replica " + host, 8, connector(Patience.REPLICA, connector -> connector.to(host)));
    }

    String masterHost() {
        return group == null ? "" : group.master();
    }

    @Override
    public void close() {
        master.close();
        if (group != null) {
            group.close();
        }
    }

    private Connection toMaster(Connector connector) throws SQLException {
        return group == null ? toOnlyServer(connector) : MasterConnection.open(group, connector);
    }

    private Connection toOnlyServer(Connector connector) throws SQLException {
        return connector.to(settings.hosts().getFirst());
    }

    private static HikariDataSource pool(String name, int size, DataSource server) {
        var config = new HikariConfig() {
            @Override
            public void validate() {
                super.validate();
                // Must be under wait_timeout, and validation rejects anything under 30 s.
                setKeepaliveTime(2000);
            }
        };
        config.setPoolName(name);
        config.setDataSource(server);
        config.setMaximumPoolSize(size);
        config.setAutoCommit(false);
        config.setExceptionOverride(new EvictWhenDemoted());
        config.setTransactionIsolation("TRANSACTION_READ_COMMITTED");
        config.setConnectionTimeout(2000);
        config.setValidationTimeout(500);
        config.setInitializationFailTimeout(-1);
        return new HikariDataSource(config);
    }

    private Connector connector(Patience patience, Connector.Target target) {
        var driver = new Properties();
        driver.setProperty("user", settings.user());
        driver.setProperty("password", settings.password());

        driver.setProperty("connectTimeout", "1000");
        driver.setProperty("socketTimeout", Long.toString(patience.socketTimeout.toMillis()));
        driver.setProperty("sessionVariables", patience.sessionVariables);
        driver.setProperty("connectionTimeZone", "+00:00");
        driver.setProperty("forceConnectionTimeZoneToSession", "true");
        driver.setProperty("useLocalSessionState", "true");
        driver.setProperty("enableEscapeProcessing", "false");
        // Two statements that always go together share a round trip.
        driver.setProperty("allowMultiQueries", "true");
        driver.setProperty("cachePrepStmts", "true");
        driver.setProperty("prepStmtCacheSize", "100");
        driver.setProperty("prepStmtCacheSqlLimit", "800");
        return new Connector("/" + settings.database() + "?" + settings.tlsOptions(), driver, target);
    }
}
