package dev.flashgate.stack;

import dev.flashgate.base.Failure;
import dev.flashgate.base.PrivateFiles;
import dev.flashgate.base.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** MySQL, with a root account for the stack's owner and a plain one for the backend. */
public record MysqlServer(String name, Address address, Settings settings) implements Server {
    private static final int ACCESS_DENIED = 1045;
    private static final Duration STATEMENT_TIME = Duration.ofMinutes(2);
    static final Duration COPY_TIME = Duration.ofHours(12);

    @Override
    public List<Integer> ports() {
        return List.of(address.port());
    }

    @Override
    public ProcessBuilder prepare(Path folder) throws IOException {
        PrivateFiles.write(folder.resolve("my.cnf"), Project.fill(Project.template("my.cnf"), configValues()));
        new MysqlData(folder).switchToNext();
        Path data = folder.resolve("data");
        if (!Files.exists(data)) {
            initialise(folder, data);
        }
        // Left by a killed server. MySQL refuses to start if another process has its pid by now.
        Files.deleteIfExists(data.resolve("mysql.sock.lock"));
        ProcessBuilder command = mysqld(folder, data);
        if (isInAGroup()) {
            command.command().add("--super-read-only"); // until the group makes it the master
        }
        return command;
    }

    @Override
    public void tend(Path folder) throws IOException {
        if (isInAGroup() && !needsRestart(folder)) {
            new Membership(this, new MysqlData(folder)).tend();
        }
    }

    @Override
    public boolean needsRestart(Path folder) {
        return new MysqlData(folder).hasNext();
    }

    boolean isInAGroup() {
        return settings.addresses("mysql.hosts").size() > 1;
    }

    /** Whether members encrypt what they send each other. */
    boolean encrypts() {
        return !settings.addresses("mysql.hosts").stream().allMatch(Address::isLoopback)
                || !settings.keyPair("mysql").isEmpty();
    }

    private Map<String, Object> configValues() throws IOException {
        String authorities = settings.plain("mysql.ca-file", "");
        return Map.of(
                "host",
                address.host(),
                "bind",
                String.join(",", address.ipsToBind()),
                "port",
                address.port(),
                "serverId",
                Integer.toUnsignedString(address.toString().hashCode()),
                "tls",
                settings.keyPair("mysql"),
                "replication",
                isInAGroup() ? Files.readString(Project.file("sql/replication/group.cnf")) : "",
                "members",
                String.join(",", settings.list("mysql.hosts")),
                "encrypted",
                encrypts(),
                "sslMode",
                !encrypts() ? "DISABLED" : authorities.isEmpty() ? "REQUIRED" : "VERIFY_IDENTITY",
                "authorities",
                authorities);
    }

    @Override
    public boolean isReady() {
        try (Connection connection = connect()) {
            return connection.isValid(1);
        } catch (SQLException e) {
            if (e.getErrorCode() == ACCESS_DENIED) {
                throw new Failure(name
                        + " refuses flashgate.mysql.root-password: use the settings file that its data was made with");
            }
            return false;
        }
    }

    @Override
    public StackFile.Member describe(long pid) {
        return new StackFile.Member(name, "mysql", pid, address.port(), "root", rootPassword(), "flashgate");
    }

    public Connection connect() throws SQLException {
        return connect(STATEMENT_TIME);
    }

    /** Makes a new folder on the server's machine, from which another server can start. */
    public void copyDataTo(Path folder) {
        run(COPY_TIME, "CLONE LOCAL DATA DIRECTORY = ?", folder.toString());
    }

    /** Runs one statement as root, and returns the first column of its rows. */
    public List<String> run(String sql, Object... parameters) {
        return run(STATEMENT_TIME, sql, parameters);
    }

    Connection connect(Duration patience) throws SQLException {
        String url = "jdbc:mysql://%s/flashgate?allowMultiQueries=true&connectTimeout=1000&socketTimeout=2000&%s"
                .formatted(address, Tls.mysqlOptions(settings, Tls::temporaryStore));
        // The short time-out covers the greeting, so that a frozen server is soon known for one.
        Connection connection = DriverManager.getConnection(url, "root", rootPassword());
        connection.setNetworkTimeout(Runnable::run, (int) patience.toMillis());
        return connection;
    }

    List<String> run(Duration patience, String sql, Object... parameters) {
        try (Connection connection = connect(patience);
                PreparedStatement statement = connection.prepareStatement(sql)) {
            for (int i = 0; i < parameters.length; i++) {
                statement.setObject(i + 1, parameters[i]);
            }
            var column = new ArrayList<String>();
            if (statement.execute()) {
                for (ResultSet rows = statement.getResultSet(); rows.next(); ) {
                    column.add(rows.getString(1));
                }
            }
            return column;
        } catch (SQLException e) {
            throw new Failure(name + ": " + (e.getCause() == null ? e : e.getCause()).getMessage());
        }
    }

    /** MySQL allows a replica's password 32 characters. */
    String replicatorPassword() {
        return settings.secret("mysql.replicator-password").substring(0, 32);
    }

    private String rootPassword() {
        return settings.secret("mysql.root-password");
    }

    /** Works in another folder and renames it, so that an interrupted first start leaves nothing half made. */
    private void initialise(Path folder, Path data) throws IOException {
        Path draft = new MysqlData(folder).newDraft();
        var passwords = Map.of(
                "rootPassword",
                rootPassword(),
                "replicatorPassword",
                replicatorPassword(),
                "password",
                settings.secret("mysql.password"));
        Path accounts = PrivateFiles.write(
                folder.resolve("init.sql"), Project.fill(Project.template("mysql-init.sql"), passwords));
        Path log = folder.resolve("initialise.log");
        ProcessBuilder command = mysqld(folder, draft).redirectErrorStream(true).redirectOutput(log.toFile());
        Collections.addAll(command.command(), "--initialize-insecure", "--init-file=" + accounts);
        if (command.start().onExit().join().exitValue() != 0) {
            throw new Failure(name + " could not make its data folder: see " + log);
        }
        Files.delete(accounts);
        Files.move(draft, data);
    }

    private static ProcessBuilder mysqld(Path folder, Path data) {
        var command = new ProcessBuilder(
                Programs.require("mysql-server", "mysqld").toString(),
                "--defaults-file=" + folder.resolve("my.cnf"),
                "--datadir=" + data);
        if (Programs.isRoot()) {
            command.command().add("--user=root");
        }
        return command;
    }
}
