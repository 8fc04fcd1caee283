package dev.flashgate.lvs;

import static dev.flashgate.lvs.Network.DIRECTORS;
import static dev.flashgate.lvs.Network.EDGES;
import static java.util.Objects.requireNonNull;

import dev.flashgate.base.Failure;
import dev.flashgate.base.Waiting;
import dev.flashgate.client.Operator;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Buys through the VIP, loses the active director and an edge at once, and buys again. */
final class FailoverCheck {
    private static final String SALE = "lvs-check";
    private static final int STOCK = 1000;
    private static final int BUYERS = 20;
    private static final Duration MAX_FAILOVER = Duration.ofSeconds(15);
    /** IPVS holds new connections back for about 2 s before it tells the standby. */
    private static final Duration SYNC_TIME = Duration.ofSeconds(4);

    private static final Host LOST_EDGE = EDGES.getFirst();
    private static final Host SURVIVING_EDGE = EDGES.getLast();

    private final Servers servers;
    private final Director active;
    private final Director standby;
    private final Buyers buyers;

    private FailoverCheck(Servers servers, List<Director> directors) {
        this.servers = servers;
        active = directors.getFirst().isActive() ? directors.getFirst() : directors.getLast();
        standby = directors.get(1 - directors.indexOf(active));
        buyers = new Buyers(SALE, servers.tokens());
    }

    /** Takes the folder to work in. */
    public static void main(String[] args) {
        try {
            if (ProcessHandle.current().pid() != 1) {
                throw new Failure("this must run in namespaces of its own: use flashgate lvs check");
            }
            setUp(Path.of(args[0])).run();
            System.out.println("Passed.");
            System.exit(0);
        } catch (Failure | IOException e) {
            System.err.println("flashgate: " + (e instanceof Failure ? e.getMessage() : e));
            System.exit(1);
        }
    }

    private static FailoverCheck setUp(Path folder) throws IOException {
        Network.build();
        var configs = new ConfigFolder(ConfigFolder.TEMPLATES, folder.resolve("config"));
        configs.write(new Balancer(
                Network.VIP, Servers.BUYERS_PORT, false, "eth0", 51, addresses(DIRECTORS), addresses(EDGES)));

        System.err.println("Starting MySQL, Redis, a backend and two edges ...");
        var servers = new Servers(folder);
        servers.start(configs);
        openSale(servers.operator(SURVIVING_EDGE));

        var image = new DirectorImage(Path.of(requireNonNull(System.getenv("FLASHGATE_TOOLS")), "lvs-director"));
        System.err.println("Booting two directors in QEMU on " + image.kernel().getFileName() + " ...");
        var directors = new ArrayList<Director>();
        for (Host host : DIRECTORS) {
            directors.add(Director.boot(host, image, configs, folder));
        }
        for (Director director : directors) {
            director.machine()
                    .await("find both edges healthy", () -> EDGES.stream().allMatch(director::routesTo));
        }
        directors
                .getFirst()
                .machine()
                .await(
                        "agree with its peer on who is active",
                        () -> directors.stream().filter(Director::isActive).count() == 1);
        return new FailoverCheck(servers, directors);
    }

    private void run() throws IOException {
        buyThroughBothEdges();
        // Round robin gives each edge one of the two.
        List<OpenConnection> connections = List.of(new OpenConnection(), new OpenConnection());
        expect("Open connections that answer", countWorking(connections), 2);
        Waiting.pause(SYNC_TIME);

        if (standby.isActive()) {
            throw new Failure("the standby became active before anything was lost");
        }
        Instant lostAt = Instant.now();
        Network.unplug(active.host());
        Network.unplug(LOST_EDGE);
        active.machine().kill();
        servers.kill(LOST_EDGE);
        System.out.println("\nUnplugged and killed " + active.host().name() + " and " + LOST_EDGE.name() + ".\n");

        buyUntilSteady(lostAt);
        expectVipAt(standby);
        expect("Open connections that still answer", countWorking(connections), 1);
        expect("Winners who ask again and get the same order", buyers.winnersWithSameOrder(), buyers.winners());
        boolean sound = servers.operator(SURVIVING_EDGE)
                .get(Operator.path("sales", SALE, "audit"))
                .path("ok")
                .asBoolean();
        expect("Audit", sound ? "ok" : "not ok", "ok");
    }

    private void buyThroughBothEdges() throws IOException {
        // The client forgets the director's announcement, so an edge that answers ARP for the VIP is found out.
        Network.forgetVip();
        expect(
                "New buyers who win",
                IntStream.range(0, BUYERS).filter(_ -> buyers.nextWins()).count(),
                BUYERS);
        expectVipAt(active);
        for (Host edge : EDGES) {
            long claims = servers.operator(edge).edgeCounts().getOrDefault("flashgate_edge_claims_forwarded_total", 0L);
            expect("Purchases through " + edge.name(), claims, BUYERS / EDGES.size());
        }
    }

    /** Every other buyer fails while the lost edge is still in turn, so one win is not yet a recovery. */
    private void buyUntilSteady(Instant lostAt) {
        var wonAfter = new ArrayList<Duration>();
        int unserved = 0;
        int inARow = 0;
        while (inARow < BUYERS) {
            boolean won = buyers.nextWins();
            Duration elapsed = Duration.between(lostAt, Instant.now());
            if (won) {
                wonAfter.add(elapsed);
                inARow++;
            } else if (elapsed.compareTo(MAX_FAILOVER) > 0) {
                throw new Failure(
                        "buyers still fail " + seconds(elapsed) + " after the loss; " + wonAfter.size() + " won");
            } else {
                unserved++;
                inARow = 0;
                Waiting.pause(Duration.ofMillis(100));
            }
        }
        tell("First win after", seconds(wonAfter.getFirst()));
        tell(BUYERS + " wins in a row begin after", seconds(wonAfter.get(wonAfter.size() - BUYERS)));
        tell("Clicks that failed until then", unserved);
    }

    private static void expectVipAt(Director director) throws IOException {
        String mac = Network.macOfVip();
        String owner = DIRECTORS.stream()
                .filter(host -> host.mac().equals(mac))
                .map(Host::name)
                .findAny()
                .orElse(mac);
        expect("The client finds the VIP at", owner, director.host().name());
    }

    private static void openSale(Operator operator) {
        Instant now = Instant.now();
        operator.post(
                Operator.path("sales"),
                Map.of(
                        "id",
                        SALE,
                        "title",
                        "LVS check",
                        "price",
                        100,
                        "currency",
                        "USD",
                        "stock",
                        STOCK,
                        "holdSeconds",
                        3600,
                        "startsAt",
                        now.toString(),
                        "endsAt",
                        now.plus(Duration.ofDays(1)).toString()));
        operator.awaitPrepared(SALE, _ -> {});
    }

    private static long countWorking(List<OpenConnection> connections) {
        return connections.stream().filter(OpenConnection::works).count();
    }

    private static List<String> addresses(List<Host> hosts) {
        return hosts.stream().map(Host::address).toList();
    }

    private static String seconds(Duration time) {
        return "%.1f s".formatted(time.toMillis() / 1000.0);
    }

    private static void expect(String what, Object found, Object wanted) {
        if (!found.toString().equals(wanted.toString())) {
            throw new Failure(what + ": " + found + ", but should be " + wanted);
        }
        tell(what, found);
    }

    private static void tell(String what, Object found) {
        System.out.printf("%-46s%s%n", what, found);
    }
}
