package dev.flashgate.stack;

import dev.flashgate.base.Failure;
import dev.flashgate.base.PrivateFiles;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A whole Flashgate on one machine, with its state in one folder. */
public final class Stack {
    private final Path folder;
    private final Layout layout;
    private final Settings settings;
    /** In starting order. The servers of one tier start side by side. */
    private final List<List<Daemon>> tiers;

    public Stack(Path folder, Layout layout) throws IOException {
        this.folder = PrivateFiles.createFolder(folder);
        this.layout = layout;
        Settings given = Settings.readOrCreate(folder.resolve(Settings.FILE_NAME))
                .withDefaults(layout.addresses())
                .withDefaults(defaults());
        settings = given.withDefaults(
                Map.of("public-url", new EdgeServer(given).url().orElse("")));
        List<Server> stores = new ArrayList<>(
                numbered("redis", layout.redisPorts(), (name, at) -> new RedisServer(name, at, settings)));
        stores.addAll(numbered("mysql", layout.mysqlPorts(), (name, at) -> new MysqlServer(name, at, settings)));
        List<Server> backends =
                numbered("backend", layout.backendPorts(), (name, at) -> new BackendServer(name, at, settings));
        List<Server> fronts = layout.demo()
                ? List.of(new EdgeServer(settings), new ShopServer(layout.shopPort()))
                : List.of(new EdgeServer(settings));
        tiers = Stream.of(stores, backends, fronts)
                .map(tier ->
                        tier.stream().map(server -> new Daemon(server, folder)).toList())
                .toList();
    }

    /** A stack in a new temporary folder, on ports that are free. {@link #discard} removes it. */
    public static Stack scratch(boolean cluster, boolean demo, String... settingLines) throws IOException {
        return scratchIn(Files.createTempDirectory("flashgate "), cluster, demo, settingLines);
    }

    public static Stack scratchIn(Path folder, boolean cluster, boolean demo, String... settingLines)
            throws IOException {
        Settings.readOrCreate(folder.resolve(Settings.FILE_NAME));
        Files.write(folder.resolve(Settings.FILE_NAME), List.of(settingLines), StandardOpenOption.APPEND);
        return new Stack(folder, new Layout(freePorts(), cluster, demo));
    }

    /** The start of a range of free ports, below those that the kernel gives to outgoing connections. */
    public static int freePorts() {
        return ThreadLocalRandom.current()
                .ints(100, 250, 800)
                .map(n -> n * Layout.PORTS)
                .filter(first -> IntStream.range(first, first + Layout.PORTS).allMatch(Daemon::isFree))
                .findFirst()
                .orElseThrow(() -> new Failure("found no " + Layout.PORTS + " free ports in a row"));
    }

    /** Starts whatever is not running, and returns once everything serves. */
    public StackFile up(Consumer<String> progress) throws IOException {
        try (var lock = FileChannel.open(folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            lock.lock();
            requireDemoIsPrivate();
            List<Daemon> stopped =
                    daemons().filter(daemon -> !daemon.isRunning()).toList();
            stopped.forEach(Daemon::claimPorts);
            if (daemons().anyMatch(Daemon::isRunning)) {
                startCaretaker(false); // a running server may not be ready until it is tended
            }

            for (List<Daemon> tier : tiers) {
                for (Daemon daemon : tier) {
                    if (!daemon.isRunning()) {
                        progress.accept("Starting " + daemon.server().name() + " on port "
                                + daemon.server().ports().getFirst() + " ...");
                        daemon.launch();
                    }
                    record();
                }
                tier.forEach(Daemon::awaitReady);
                if (tier.equals(tiers.getFirst())) {
                    startCaretaker(!stopped.isEmpty());
                    stores().link(progress);
                    new Recovery(this).finishRestore();
                }
            }
            StackFile running = record();
            if (layout.demo()) {
                DemoSale.open(running.operator(), layout);
            }
            return running;
        }
    }

    /** Servers that start anew may do so with other settings than a running caretaker has read. */
    private void startCaretaker(boolean anew) throws IOException {
        if (anew || !caretaker().isRunning()) {
            caretaker().kill();
            caretaker().launch();
        }
    }

    public void reloadEdge() throws IOException {
        requireDemoIsPrivate();
        new EdgeServer(settings).reload(daemon("edge").folder());
        record();
    }

    private void requireDemoIsPrivate() {
        if (layout.demo() && !new EdgeServer(settings).listen().isLoopback()) {
            throw new Failure("the demo shop signs anyone in, so flashgate.edge.listen must stay on loopback:"
                    + " run ./flashgate down, and then up --no-demo");
        }
    }

    public void down() throws IOException {
        caretaker().stop();
        tiers.reversed().forEach(tier -> tier.parallelStream().forEach(Daemon::stop));
        if (StackFile.read(folder).isPresent()) {
            record();
        }
    }

    /** Kills the stack and deletes its data. */
    public void discard() throws IOException {
        caretaker().kill();
        daemons().forEach(Daemon::kill);
        PrivateFiles.deleteTree(folder);
    }

    /** Also on Ctrl-C, and with any servers that were started beside it. */
    public void discardOnExit(Daemon... others) {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            Stream.of(others).forEach(Daemon::kill);
            try {
                discard();
            } catch (IOException e) {
                System.err.println("flashgate: " + e);
            }
        }));
    }

    public Path folder() {
        return folder;
    }

    public Settings settings() {
        return settings;
    }

    public Layout layout() {
        return layout;
    }

    public Stream<Daemon> daemons() {
        return tiers.stream().flatMap(List::stream);
    }

    /** Not one of the {@link #daemons}: the stack serves without it. */
    public Daemon caretaker() {
        return new Daemon(new Caretaker(), folder);
    }

    public Daemon daemon(String name) {
        return daemons()
                .filter(daemon -> daemon.server().name().equals(name))
                .findAny()
                .orElseThrow();
    }

    public <T extends Server> List<T> servers(Class<T> kind) {
        return daemons()
                .map(Daemon::server)
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
    }

    public Stores stores() {
        return new Stores(servers(MysqlServer.class), servers(RedisServer.class));
    }

    /** The master. It waits for an election. */
    public MysqlServer mysql() {
        return stores().master();
    }

    public List<MysqlServer> mysqlReplicas() {
        MysqlServer master = mysql();
        return servers(MysqlServer.class).stream()
                .filter(server -> !server.equals(master))
                .toList();
    }

    /** Writes {@code stack.json} anew. */
    StackFile record() throws IOException {
        StackFile running = describe();
        running.write(folder);
        return running;
    }

    private StackFile describe() {
        String master = stores().presentMaster().map(MysqlServer::name).orElse("mysql-1");
        var running = daemons()
                .flatMap(daemon -> daemon.pid().stream().mapToObj(daemon.server()::describe))
                .map(member -> member.role().equals("mysql") && !member.name().equals(master)
                        ? member.withRole("mysql-replica")
                        : member)
                .toList();
        return new StackFile(
                new EdgeServer(settings).scheme()
                        + Address.local(new EdgeServer(settings).ports().getFirst()),
                Layout.url(layout.operatorPort()),
                settings.require("admin-key"),
                settings.get("read-key", ""),
                settings.list("token-secrets").getFirst(),
                settings.require("webhook-secret"),
                layout,
                running);
    }

    private Map<String, String> defaults() {
        return Map.of(
                "cdn-dir", folder.resolve("cdn").toString(),
                "redis.cluster", Boolean.toString(layout.cluster()),
                "edge.workers", layout.cluster() ? "2" : "1");
    }

    private static List<Server> numbered(String kind, List<Integer> ports, BiFunction<String, Address, Server> make) {
        return IntStream.range(0, ports.size())
                .mapToObj(i -> make.apply(kind + "-" + (i + 1), Address.local(ports.get(i))))
                .toList();
    }
}
