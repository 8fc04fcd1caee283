package dev.flashgate.platform;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.sql.Statement;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessResourceFailureException;

/**
 * Watches the members of a MySQL group, and knows its master: the primary of a majority of the listed servers, once a
 * majority has stored its term.
 */
final class Group implements AutoCloseable {
    private static final String NEW_TERM =
            "UPDATE master_term SET term = term + 1, server_uuid = @@server_uuid WHERE server_uuid <> @@server_uuid";
    private static final String TERM =
            "SELECT CONCAT(term, ' ', server_uuid), server_uuid = @@server_uuid FROM master_term";
    private static final int NO_SUCH_TABLE = 1146;
    private static final Duration LOOK_EVERY = Duration.ofMillis(200);

    /** What a member last said. Its term stays true when it stops answering. */
    private record View(boolean answers, boolean leads, String term, boolean ownTerm) {
        static final View UNKNOWN = new View(false, false, "", false);
    }

    final String leadsQuery;
    private final List<String> hosts;
    private final Map<String, View> views = new HashMap<>();
    private final List<Thread> watchers;
    private volatile String master = "";

    Group(List<String> hosts, Connector connector) {
        this.hosts = hosts;
        // Members that stop in good order shrink the group, so MySQL alone would let the last one go on committing.
        leadsQuery = """
            SELECT COUNT(*) * 2 > %d AND SUM(member_id = @@server_uuid AND member_role = 'PRIMARY') = 1 AND NOT @@read_only
            FROM performance_schema.replication_group_members WHERE member_state = 'ONLINE'""".formatted(hosts.size());
        watchers = hosts.stream()
                .map(host -> Thread.startVirtualThread(() -> watch(host, connector)))
                .toList();
    }

    /** Empty while there is none. */
    String master() {
        return master;
    }

    /** It waits, because a pool that is refused would rest for seconds before it asked again. */
    synchronized String awaitMaster() throws SQLException {
        return await(host -> host.equals(master), Duration.ofDays(1));
    }

    /** For migrations, which make the table of terms. */
    synchronized String awaitPrimary() throws SQLException {
        return await(host -> viewOf(host).leads, Duration.ofMinutes(2));
    }

    private String await(Predicate<String> wanted, Duration patience) throws SQLException {
        long start = System.nanoTime();
        try {
            while (System.nanoTime() - start < patience.toNanos()) {
                for (String host : hosts) {
                    if (viewOf(host).answers && wanted.test(host)) {
                        return host;
                    }
                }
                wait(LOOK_EVERY.toMillis());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        throw new SQLTransientConnectionException(
                "none of " + hosts + " is the primary of a group with most of them in it");
    }

    private void watch(String host, Connector connector) {
        try {
            while (true) {
                try (Connection connection = connector.to(host);
                        Statement statement = connection.createStatement()) {
                    while (true) {
                        View view = look(statement);
                        note(host, _ -> view);
                        Thread.sleep(LOOK_EVERY);
                    }
                } catch (SQLException e) {
                    note(host, last -> new View(false, last.leads, last.term, last.ownTerm));
                    Faults.log("watch the MySQL member " + host, new DataAccessResourceFailureException("", e));
                    Thread.sleep(LOOK_EVERY);
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private View look(Statement member) throws SQLException {
        ResultSet role = member.executeQuery(leadsQuery);
        boolean leads = role.next() && role.getBoolean(1);
        try {
            ResultSet term = member.executeQuery(TERM);
            View view = term.next()
                    ? new View(true, leads, term.getString(1), term.getBoolean(2))
                    : new View(true, leads, "", false);
            if (leads && !view.ownTerm) {
                member.executeUpdate(NEW_TERM);
            }
            return view;
        } catch (SQLException e) {
            if (e.getErrorCode() != NO_SUCH_TABLE) {
                throw e;
            }
            return new View(true, leads, "", false);
        }
    }

    private synchronized void note(String host, UnaryOperator<View> change) {
        views.put(host, change.apply(viewOf(host)));
        String before = master;
        master = hosts.stream().filter(each -> isMaster(viewOf(each))).findAny().orElse("");
        if (!master.equals(before)) {
            LoggerFactory.getLogger(Group.class).info("MySQL's master is {}", master.isEmpty() ? "gone" : master);
            notifyAll();
        }
    }

    private boolean isMaster(View view) {
        return view.leads
                && view.ownTerm
                && views.values().stream()
                                        .filter(other -> other.term.equals(view.term))
                                        .count()
                                * 2
                        > hosts.size();
    }

    private View viewOf(String host) {
        return views.getOrDefault(host, View.UNKNOWN);
    }

    @Override
    public void close() {
        watchers.forEach(Thread::interrupt);
    }
}
