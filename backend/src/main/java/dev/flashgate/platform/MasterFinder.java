package dev.flashgate.platform;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.sql.SQLTransientConnectionException;
import java.sql.Statement;
import java.util.Comparator;
import java.util.Properties;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicReference;
import org.springframework.jdbc.datasource.AbstractDataSource;

/** Connects to whichever of the listed servers is the master now, so that a promotion needs no restart. */
final class MasterFinder extends AbstractDataSource {

    private static final String PROBE_TIMEOUT_MS = "1000";
    private static final String ROLE = """
            SELECT NOT @@read_only AND s.variable_value = 'ON', c.variable_value > 0
            FROM performance_schema.global_status s, performance_schema.global_status c
            WHERE s.variable_name = 'Rpl_semi_sync_source_status' AND c.variable_name = 'Rpl_semi_sync_source_clients'""";

    private final Settings.MysqlSettings settings;
    private final Properties driver;
    private final AtomicReference<String> lastMaster;

    MasterFinder(Settings.MysqlSettings settings, Properties driver, AtomicReference<String> lastMaster) {
        this.settings = settings;
        this.driver = driver;
        this.lastMaster = lastMaster;
    }

    @Override
    public Connection getConnection() throws SQLException {
        if (settings.hosts().size() == 1) {
            return connect(settings.hosts().getFirst(), driver);
        }
        var causes = new StringJoiner("; ", "found no writable, semi-synchronous MySQL master: ", "");
        String last = lastMaster.get();
        for (String host : settings.hosts().stream()
                .sorted(Comparator.comparing(each -> !each.equals(last)))
                .toList()) {
            try {
                if (isMaster(host, host.equals(last))) {
                    lastMaster.set(host);
                    return connect(host, driver);
                }
                causes.add(host + " is not one");
            } catch (SQLException e) {
                causes.add(host + " failed with " + e.getSQLState());
            }
        }
        throw new SQLTransientConnectionException(causes.toString());
    }

    @Override
    public Connection getConnection(String user, String password) throws SQLException {
        throw new SQLFeatureNotSupportedException("the account comes from the settings");
    }

    /** Pools set this, but the driver's own connect timeout already applies. */
    @Override
    public void setLoginTimeout(int seconds) {}

    /** A master that was replaced and came back is writable too, but no replica follows it. */
    private boolean isMaster(String host, boolean wasMaster) throws SQLException {
        var impatient = (Properties) driver.clone();
        impatient.setProperty("socketTimeout", PROBE_TIMEOUT_MS);
        try (Connection connection = connect(host, impatient);
                Statement statement = connection.createStatement();
                ResultSet role = statement.executeQuery(ROLE)) {
            return role.next() && role.getBoolean(1) && (wasMaster || role.getBoolean(2));
        }
    }

    private Connection connect(String host, Properties properties) throws SQLException {
        return DriverManager.getConnection("jdbc:mysql://" + host + "/" + settings.database(), properties);
    }
}
