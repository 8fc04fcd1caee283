package dev.flashgate.loadtest.drill;

import dev.flashgate.base.Failure;
import dev.flashgate.base.Waiting;
import dev.flashgate.stack.Daemon;
import dev.flashgate.stack.MysqlServer;
import dev.flashgate.stack.Stack;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** What goes wrong with a cluster's MySQL group. Each returns the instant from which the recovery is timed. */
record GroupFaults(Stack stack, Random random) {
    /** Longer than a member takes to notice that it has no majority. */
    private static final int MAX_ALONE_MILLIS = 12_000;

    Instant killMaster() {
        master().kill();
        return Instant.now();
    }

    Instant freezeMaster() {
        master().signal("STOP");
        return Instant.now();
    }

    /** The backends still reach it. */
    Instant cutOffMaster() throws IOException {
        Daemon master = master();
        List<Daemon> replicas = replicas();
        var cut = new HashSet<Integer>();
        Instant start = Instant.now();
        while (stack.stores()
                .presentMaster()
                .filter(server -> !server.equals(master.server()))
                .isEmpty()) {
            if (Instant.now().isAfter(start.plus(Trial.PATIENCE))) {
                throw new Failure("the master was cut off, and no other was elected");
            }
            for (Daemon replica : replicas) {
                OwnNetwork.cut(
                        master.pid().orElseThrow(), Set.copyOf(replica.server().ports()), cut);
                OwnNetwork.cut(
                        replica.pid().orElseThrow(), Set.copyOf(master.server().ports()), cut);
            }
            Waiting.pause(Duration.ofMillis(200));
        }
        return start;
    }

    /** The first master is back in the group before the second is lost. */
    Instant loseMasterTwice(Crowd crowd) throws IOException {
        Instant first = killMaster();
        Waiting.until(Trial.PATIENCE, () -> crowd.hasWonSince(first));
        stack.up(_ -> {});
        return random.nextBoolean() ? killMaster() : freezeMaster();
    }

    /** Any two, killed or stopped in good order. Stopping leaves the last one as a working group of one. */
    Instant loseMajority(Crowd crowd) throws IOException {
        var members = new ArrayList<>(members());
        Collections.shuffle(members, random);
        List<Daemon> lost = members.subList(0, 2);
        lost.forEach(random.nextBoolean() ? Daemon::kill : Daemon::stop);
        crowd.expectNoWins();
        Waiting.pause(Duration.ofMillis(random.nextInt(1000, MAX_ALONE_MILLIS)));
        crowd.expectWins();
        return bringBack(lost);
    }

    Instant loseGroup() throws IOException {
        members().parallelStream().forEach(Daemon::kill);
        Waiting.pause(Duration.ofMillis(random.nextInt(3000)));
        return bringBack(members());
    }

    /** Commits wait for silent replicas while the master crashes and recovers. Then it is lost, and they go on. */
    Instant loseMasterAfterLoneRestart(Crowd crowd) throws IOException {
        Daemon master = master();
        List<Daemon> replicas = replicas();
        replicas.forEach(replica -> replica.signal("STOP"));
        crowd.expectNoWins();
        Waiting.pause(Duration.ofMillis(random.nextInt(500, 3000)));
        master.kill();
        master.start();
        Waiting.pause(Duration.ofSeconds(5)); // for the backends to find it, and the buyers to ask again
        master.kill();
        crowd.expectWins();
        replicas.forEach(replica -> replica.signal("CONT"));
        return Instant.now();
    }

    private Instant bringBack(List<Daemon> members) throws IOException {
        for (Daemon member : members) {
            member.launch();
        }
        members.forEach(Daemon::awaitReady);
        return Instant.now();
    }

    private Daemon master() {
        return stack.daemon(stack.mysql().name());
    }

    private List<Daemon> replicas() {
        return daemonsOf(stack.mysqlReplicas());
    }

    private List<Daemon> members() {
        return daemonsOf(stack.servers(MysqlServer.class));
    }

    private List<Daemon> daemonsOf(List<MysqlServer> servers) {
        return servers.stream().map(server -> stack.daemon(server.name())).toList();
    }
}
