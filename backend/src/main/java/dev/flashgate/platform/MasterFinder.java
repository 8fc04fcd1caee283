package dev.flashgate.platform;

import static java.util.Objects.requireNonNull;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.sql.SQLTransientConnectionException;
import java.sql.Statement;
import java.util.Comparator;
import java.util.List;
import java.util.Properties;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicReference;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.jdbc.datasource.AbstractDataSource;

/** Connects to whichever of the listed servers is the master now, so that a promotion needs no restart. */
final class MasterFinder extends AbstractDataSource {

    private static final String PROBE_TIMEOUT_MS = "1000";
    private static final String ROLE = """
            SELECT NOT @@read_only AND s.variable_value = 'ON', c.variable_value > 0
            FROM performance_schema.global_status s, performance_schema.global_status c
            WHERE s.variable_name = 'Rpl_semi_sync_source_status' AND c.variable_name = 'Rpl_semi_sync_source_clients'""";

    private enum Role {
        MASTER,
        MASTER_WITHOUT_REPLICA,
        OTHER
    }

    private final List<String> hosts;
    private final String urlEnd;
    private final Properties driver;
    private final AtomicReference<String> lastMaster;

    MasterFinder(List<String> hosts, String urlEnd, Properties driver, AtomicReference<String> lastMaster) {
        this.hosts = hosts;
        this.urlEnd = urlEnd;
        this.driver = driver;
        this.lastMaster = lastMaster;
    }

    @Override
    public Connection getConnection() throws SQLException {
        return connect(hosts.size() == 1 ? hosts.getFirst() : findMaster(), driver);
    }

    /** A master that was replaced and came back is writable too, but no replica follows it. */
    private String findMaster() throws SQLException {
        var causes = new StringJoiner("; ", "found no writable, semi-synchronous MySQL master with a replica: ", "");
        String last = requireNonNull(lastMaster.get());
        boolean lastCanBeRead = false;
        for (String host : hosts.stream()
                .sorted(Comparator.comparing(each -> !each.equals(last)))
                .toList()) {
            try {
                Role role = roleOf(host);
                if (role == Role.MASTER) {
                    lastMaster.set(host);
                    return host;
                }
                lastCanBeRead |= role == Role.MASTER_WITHOUT_REPLICA && host.equals(last);
                causes.add(host + " is not one");
            } catch (SQLException e) {
                causes.add(host + " failed with "
                        + NestedExceptionUtils.getMostSpecificCause(e).getMessage());
            }
        }
        if (lastCanBeRead) {
            return last;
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

    private Role roleOf(String host) throws SQLException {
        var impatient = (Properties) driver.clone();
        impatient.setProperty("socketTimeout", PROBE_TIMEOUT_MS);
        try (Connection connection = connect(host, impatient);
                Statement statement = connection.createStatement();
                ResultSet role = statement.executeQuery(ROLE)) {
            if (!role.next() || !role.getBoolean(1)) {
                return Role.OTHER;
            }
            return role.getBoolean(2) ? Role.MASTER : Role.MASTER_WITHOUT_REPLICA;
        }
    }

    private Connection connect(String host, Properties properties) throws SQLException {
        return DriverManager.getConnection("jdbc:mysql://" + host + urlEnd, properties);
    }
}
