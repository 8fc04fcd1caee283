package dev.flashgate.platform;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.time.Duration;
import java.util.Properties;
import java.util.concurrent.atomic.AtomicReference;
import javax.sql.DataSource;
import org.springframework.boot.flyway.autoconfigure.FlywayConfigurationCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Makes the connection pools to MySQL. */
@Configuration(proxyBeanMethods = false)
public class Database {
    /** How long a statement may run, and a connection may sit in a transaction, before it counts as a fault. */
    public enum Patience {
        /** The server drops a frozen backend's connections after wait_timeout, which frees its row locks. */
        SELLING(Duration.ofSeconds(5), "innodb_lock_wait_timeout=2,wait_timeout=4"),
        REPORTING(Duration.ofMinutes(10), "net_write_timeout=600");

        private final Duration socketTimeout;
        private final String sessionVariables;

        Patience(Duration socketTimeout, String sessionVariables) {
            this.socketTimeout = socketTimeout;
            this.sessionVariables = sessionVariables;
        }
    }

    private final Settings.MysqlSettings settings;
    private final AtomicReference<String> lastMaster = new AtomicReference<>("");

    Database(Settings settings) {
        this.settings = settings.mysql();
    }

    @Bean
    HikariDataSource dataSource() {
        return pool("main", 16, Patience.SELLING);
    }

    @Bean
    FlywayConfigurationCustomizer patientMigrations() {
        return flyway -> flyway.dataSource(server(Patience.REPORTING));
    }

    /** A pool of its own, whose transactions start by themselves and must be committed. */
    public HikariDataSource pool(String name, int size, Patience patience) {
        var config = new HikariConfig() {
            @Override
            public void validate() {
                super.validate();
                // Must be under wait_timeout, and validation rejects anything under 30 s.
                setKeepaliveTime(2000);
            }
        };
        config.setPoolName(name);
        config.setDataSource(server(patience));
        config.setMaximumPoolSize(size);
        config.setAutoCommit(false);
        config.setExceptionOverride(new EvictWhenDemoted());
        config.setTransactionIsolation("TRANSACTION_READ_COMMITTED");
        config.setConnectionTimeout(2000);
        config.setValidationTimeout(500);
        config.setInitializationFailTimeout(-1);
        return new HikariDataSource(config);
    }

    private DataSource server(Patience patience) {
        var driver = new Properties();
        driver.setProperty("user", settings.user());
        driver.setProperty("password", settings.password());
        driver.setProperty("sslMode", "DISABLED");
        driver.setProperty("allowPublicKeyRetrieval", "true");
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
        return new MasterFinder(settings, driver, lastMaster);
    }
}
