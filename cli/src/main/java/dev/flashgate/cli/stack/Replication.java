package dev.flashgate.cli.stack;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.flashgate.cli.base.Failure;
import dev.flashgate.cli.base.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Sets up a stack's MySQL servers as one master with semi-synchronous replicas, and promotes a replica. */
final class Replication {
    private static final Duration CATCH_UP_TIME = Duration.ofMinutes(1);

    private Replication() {}

    /** Leaves alone whatever already has its role. */
    static void ensure(MysqlServer master, List<MysqlServer> replicas) throws IOException {
        for (MysqlServer replica : replicas) {
            if (!sourceOf(replica).contains(master.address().toString())) {
                requireCanFollow(replica, master);
                follow(replica, master);
            }
        }
        if (master.settings().addresses("mysql.hosts").size() > 1 && !leads(master)) {
            master.run(script("lead.sql", Map.of()));
        }
    }

    /** The server that the others follow, even if it is down; in a new deployment, the first. */
    static MysqlServer findMaster(List<MysqlServer> servers) {
        List<MysqlServer> answering =
                servers.stream().filter(MysqlServer::isReady).toList();
        Set<String> sources =
                answering.stream().flatMap(server -> sourceOf(server).stream()).collect(toSet());
        List<MysqlServer> candidates = sources.isEmpty()
                ? answering.stream().filter(Replication::leads).toList()
                : servers.stream()
                        .filter(server -> sources.contains(server.address().toString()))
                        .toList();
        if (candidates.size() > 1) {
            throw new Failure(candidates.stream().map(MysqlServer::name).collect(joining(" and "))
                    + " each act as a master: give the one that was replaced a new backup as its data");
        }
        return candidates.isEmpty() ? servers.getFirst() : candidates.getFirst();
    }

    /**
     * Cuts the replicas off from the old master, which can then acknowledge nothing, and returns the one that has
     * everything it did acknowledge. Any one replica may be the only holder of a commit, so all must answer.
     */
    static MysqlServer chooseSuccessor(List<MysqlServer> replicas) {
        replicas.forEach(replica -> replica.run("SELECT 1"));
        replicas.forEach(replica -> replica.run("STOP REPLICA IO_THREAD"));
        for (MysqlServer replica : replicas) {
            String applyAll =
                    "SELECT WAIT_FOR_EXECUTED_GTID_SET(received_transaction_set, ?) FROM performance_schema.replication_connection_status";
            if (!replica.run(applyAll, CATCH_UP_TIME.toSeconds()).equals(List.of("0"))) {
                throw new Failure(replica.name() + " has not applied all that it received; run this again when it has");
            }
        }
        String everything = replicas.stream()
                .map(replica -> replica.run("SELECT @@gtid_executed").getFirst())
                .collect(joining(","));
        return replicas.stream()
                .filter(replica -> replica.run("SELECT GTID_SUBSET(?, @@gtid_executed)", everything)
                        .contains("1"))
                .findFirst()
                .orElseThrow(() ->
                        new Failure("no replica has all the others' transactions; someone has written to a replica"));
    }

    private static List<String> sourceOf(MysqlServer server) {
        return server.run(
                "SELECT CONCAT(host, ':', port) FROM performance_schema.replication_connection_configuration");
    }

    private static boolean leads(MysqlServer server) {
        return server.run("SELECT @@rpl_semi_sync_source_enabled").contains("1");
    }

    private static void requireCanFollow(MysqlServer replica, MysqlServer master) {
        String has = replica.run("SELECT @@gtid_executed").getFirst();
        if (!master.run("SELECT GTID_SUBSET(?, @@gtid_executed) AND GTID_SUBSET(@@gtid_purged, ?)", has, has)
                .contains("1")) {
            throw new Failure(replica.name() + " cannot follow " + master.name()
                    + ", since it has other commits or is too far behind: give it a new backup as its data");
        }
    }

    private static void follow(MysqlServer replica, MysqlServer master) throws IOException {
        replica.run(script(
                "follow.sql",
                Map.of(
                        "host",
                        master.address().host(),
                        "port",
                        master.address().port(),
                        "authorities",
                        master.settings().plain("mysql.ca-file", ""),
                        "user",
                        "replicator",
                        "password",
                        master.replicatorPassword())));
    }

    private static String script(String name, Map<String, ?> values) throws IOException {
        return Project.fill(Files.readString(Project.file("sql/replication/" + name)), values);
    }
}
