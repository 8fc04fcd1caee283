package dev.flashgate.platform;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.util.Properties;
import org.springframework.jdbc.datasource.AbstractDataSource;

/** Opens connections to MySQL with one set of driver options, to whichever server a pool should use at that moment. */
final class Connector extends AbstractDataSource {
    interface Target {
        Connection connect(Connector connector) throws SQLException;
    }

    private final String urlEnd;
    private final Properties driver;
    private final Target target;

    Connector(String urlEnd, Properties driver, Target target) {
        this.urlEnd = urlEnd;
        this.driver = driver;
        this.target = target;
    }

    Connection to(String host) throws SQLException {
        return DriverManager.getConnection("jdbc:mysql://" + host + urlEnd, driver);
    }

    @Override
    public Connection getConnection() throws SQLException {
        return target.connect(this);
    }

    @Override
    public Connection getConnection(String user, String password) throws SQLException {
        throw new SQLFeatureNotSupportedException("the account comes from the settings");
    }

    /** Pools set this, but the driver's own connect timeout already applies. */
    @Override
    public void setLoginTimeout(int seconds) {}
}
