package dev.flashgate.stack;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What one MySQL server of a group says of itself.
 *
 * @param view the ids of the members that it counts in its group
 * @param online how many of those are ONLINE
 * @param has what it has applied or received
 * @param purged what its binary log no longer holds
 * @param blank whether it is without Flashgate's tables, as a new server is
 * @param term the latest master's term that it has stored, with that master's id in {@code lastMaster}
 * @param busy whether somebody is changing its membership now
 */
record Member(
        Address address,
        String id,
        State state,
        boolean primary,
        String groupName,
        Set<String> view,
        int online,
        Gtids has,
        Gtids purged,
        boolean blank,
        long term,
        String lastMaster,
        boolean busy) {
    static final String LOCK = "flashgate-membership";

    private static final Duration PATIENCE = Duration.ofSeconds(2);
    private static final String SELF = """
            SELECT @@server_uuid AS id, COALESCE(MAX(IF(member_id = @@server_uuid, member_state, NULL)), 'OFFLINE') AS state,
              COUNT(IF(member_id = @@server_uuid AND member_role = 'PRIMARY', 1, NULL)) AS is_primary,
              COALESCE(@@group_replication_group_name, '') AS group_name, COALESCE(GROUP_CONCAT(member_id), '') AS view,
              COUNT(IF(member_state = 'ONLINE', 1, NULL)) AS online,
              CONCAT_WS(',', @@gtid_executed, (SELECT received_transaction_set FROM performance_schema.replication_connection_status
                WHERE channel_name = 'group_replication_applier')) AS has, @@gtid_purged AS purged,
              (SELECT COUNT(*) FROM information_schema.tables WHERE table_schema = DATABASE()) AS tables,
              (SELECT COUNT(*) FROM information_schema.tables WHERE table_schema = DATABASE() AND table_name = 'master_term') AS has_term,
              IS_USED_LOCK('%s') IS NOT NULL AS busy
            FROM performance_schema.replication_group_members""".formatted(LOCK);

    enum State {
        ONLINE,
        RECOVERING,
        UNREACHABLE,
        ERROR,
        OFFLINE
    }

    /** Empty if it does not answer. */
    static Optional<Member> of(MysqlServer server) {
        try (Connection connection = server.connect(PATIENCE);
                Statement statement = connection.createStatement();
                Statement second = connection.createStatement()) {
            statement.execute("SET group_replication_consistency = 'EVENTUAL'");
            ResultSet self = statement.executeQuery(SELF);
            self.next();
            ResultSet term = second.executeQuery(
                    self.getBoolean("has_term")
                            ? "SELECT COALESCE(MAX(term), 0), COALESCE(MAX(server_uuid), '') FROM master_term"
                            : "SELECT 0, ''");
            term.next();
            return Optional.of(new Member(
                    server.address(),
                    self.getString("id"),
                    State.valueOf(self.getString("state")),
                    self.getBoolean("is_primary"),
                    self.getString("group_name"),
                    Set.copyOf(List.of(self.getString("view").split(","))),
                    self.getInt("online"),
                    Gtids.parse(self.getString("has")),
                    Gtids.parse(self.getString("purged")),
                    self.getInt("tables") == 0,
                    term.getLong(1),
                    term.getString(2),
                    self.getBoolean("busy")));
        } catch (SQLException e) {
            return Optional.empty();
        }
    }

    /** Whether it is the primary of a group that can commit, which may be a group of one. */
    boolean leads() {
        return state == State.ONLINE && primary && online * 2 >= view.size();
    }

    boolean wasLastMaster() {
        return id.equals(lastMaster);
    }

    /** Whether it may hold an order that a buyer was told of, and that the other lacks. */
    boolean outranks(Member other) {
        return term > other.term || (term == other.term && wasLastMaster() && !other.has.containsAll(has));
    }
}
