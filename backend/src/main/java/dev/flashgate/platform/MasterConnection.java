package dev.flashgate.platform;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLNonTransientConnectionException;
import java.sql.Statement;
import org.jspecify.annotations.Nullable;

/**
 * A connection to a group's master. Each commit, also of a read, fails unless the server still leads a majority right
 * after it. So nobody is told of anything that only one server has.
 */
record MasterConnection(Connection connection, String host, Group group) implements InvocationHandler {
    /** A state that makes a pool drop the connection. */
    private static final String BROKEN = "08003";

    static Connection open(Group group, Connector connector) throws SQLException {
        String host = group.awaitMaster();
        return (Connection) Proxy.newProxyInstance(
                MasterConnection.class.getClassLoader(),
                new Class<?>[] {Connection.class},
                new MasterConnection(connector.to(host), host, group));
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, Object @Nullable [] arguments) throws Throwable {
        if (method.getName().equals("commit")) {
            commit();
            return null;
        } else if (method.getName().equals("isValid") && !host.equals(group.master())) {
            return false;
        }
        try {
            return method.invoke(connection, arguments);
        } catch (InvocationTargetException e) {
            throw requireNonNull(e.getCause());
        }
    }

    private void commit() throws SQLException {
        if (host.equals(group.master())) {
            try (Statement statement = connection.createStatement()) {
                statement.execute("COMMIT; " + group.leadsQuery);
                statement.getMoreResults();
                ResultSet leads = statement.getResultSet();
                if (leads.next() && leads.getBoolean(1)) {
                    return;
                }
            }
        }
        throw new SQLNonTransientConnectionException(host + " no longer leads most of MySQL's group", BROKEN);
    }
}
