package dev.flashgate.stack;

import dev.flashgate.base.Failure;
import dev.flashgate.base.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** Keeps one MySQL server in its group. MySQL elects and fences by itself; this starts it, and copies data to it. */
record Membership(MysqlServer server, MysqlData data) {
    private static final Duration CHANGE_TIME = Duration.ofMinutes(10);

    void tend() throws IOException {
        int size = server.settings().addresses("mysql.hosts").size();
        Optional<Member> alone = Member.of(server);
        if (alone.isEmpty() || alone.get().busy() || alone.get().online() * 2 > size) {
            return;
        }
        Survey survey = Survey.of(Stores.named(server.settings()).mysql());
        Member self = survey.members().stream()
                .filter(member -> member.id().equals(alone.get().id()))
                .findAny()
                .orElseThrow(() -> new Failure(server.name() + " does not answer at any of flashgate.mysql.hosts"));
        switch (survey.stepFor(self)) {
            case Survey.Wait(String cause) when !cause.isEmpty() -> throw new Failure("not in the group: " + cause);
            case Survey.Wait _ -> {}
            case Survey.Leave _ -> {
                Upkeep.note(server.name(), "leaves a group that has lost it, or has no majority");
                change(server, CHANGE_TIME, "STOP GROUP_REPLICATION");
            }
            case Survey.Found _ -> {
                Upkeep.note(server.name(), "starts the group, having the most data");
                change(server, CHANGE_TIME, startScript(server, UUID.randomUUID(), true));
            }
            case Survey.Join(Member leader) -> {
                Upkeep.note(server.name(), "joins the group of " + leader.address());
                change(server, CHANGE_TIME, startScript(server, UUID.fromString(leader.groupName()), false));
            }
            case Survey.Copy(Member leader) -> {
                Upkeep.note(server.name(), "copies " + leader.address() + ", and will restart with that data");
                copy(leader.address());
            }
        }
    }

    /** Takes a server out of any group, changes its data, and founds a group on it. Nothing comes in between. */
    static void foundAnew(MysqlServer server, String update) throws IOException {
        change(
                server,
                CHANGE_TIME,
                "STOP GROUP_REPLICATION; SET GLOBAL read_only = ON, super_read_only = OFF; START TRANSACTION;\n"
                        + update + "; COMMIT;\n" + startScript(server, UUID.randomUUID(), true));
    }

    /** Each founding gets a new name. An absent member's last transactions can then never be taken for new ones. */
    private static String startScript(MysqlServer server, UUID groupName, boolean founding) throws IOException {
        boolean followsASource = !server.run(
                        "SELECT 1 FROM performance_schema.replication_connection_configuration WHERE channel_name = ''")
                .isEmpty();
        var values = Map.of(
                "groupName",
                groupName,
                "founding",
                founding,
                "followsASource",
                followsASource,
                "password",
                server.replicatorPassword());
        return Project.fill(Files.readString(Project.file("sql/replication/join.sql")), values);
    }

    /** Into a folder beside its data, which MySQL's own clone during a join would delete. */
    private void copy(Address donor) throws IOException {
        Path draft = data.newDraft();
        change(
                server,
                MysqlServer.COPY_TIME,
                "SET GLOBAL clone_valid_donor_list = ?, read_only = ON, super_read_only = OFF; CLONE INSTANCE FROM 'replicator'@?:? IDENTIFIED BY ? DATA DIRECTORY = ?"
                        + (server.encrypts() ? " REQUIRE SSL" : ""),
                donor.toString(),
                donor.host(),
                donor.port(),
                server.replicatorPassword(),
                draft.toString());
        data.makeNext(draft);
    }

    /** The lock shows that a change goes on, also when whoever asked for it has died. */
    private static void change(MysqlServer server, Duration patience, String statements, Object... parameters) {
        server.run(patience, "DO GET_LOCK('" + Member.LOCK + "', -1);\n" + statements, parameters);
    }
}
