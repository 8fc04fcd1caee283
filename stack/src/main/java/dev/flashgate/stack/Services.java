package dev.flashgate.stack;

import static java.util.stream.Collectors.joining;

import dev.flashgate.base.Commands;
import dev.flashgate.base.Failure;
import dev.flashgate.base.PrivateFiles;
import dev.flashgate.base.Waiting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/** Starts and stops this machine's installed servers, always through systemd. */
public final class Services {
    private static final Installation HERE = Installation.HERE;
    private static final Duration START_TIME = Duration.ofMinutes(3);
    private static final int RESTARTS_TO_WAIT_FOR = 2;

    private Services() {}

    /** Starts whatever is not running, and returns once everything serves. */
    public static void start(Consumer<String> progress) throws IOException {
        if (Files.exists(HERE.restoreMark())) {
            throw new Failure("a restore was interrupted: run flashgate restore again");
        }
        start(HERE.roles(), progress);
    }

    private static void start(List<Role> roles, Consumer<String> progress) throws IOException {
        progress.accept("Starting " + roles.stream().map(Role::service).collect(joining(", ")) + " ...");
        systemctl("start", roles);
        for (Role role : roles) {
            awaitReady(role);
        }
    }

    public static void stop() throws IOException {
        systemctl("stop", HERE.roles());
    }

    public static void reloadEdge() throws IOException {
        requireRoot();
        if (!Commands.succeeds(List.of("systemctl", "reload", Role.EDGE.unit()))) {
            throw failure(Role.EDGE, "was not reloaded");
        }
    }

    /** The present data is set aside, never deleted. */
    public static void restore(Path backup, Consumer<String> progress) throws IOException {
        if (!HERE.isWholeStack() || HERE.settings().addresses("mysql.hosts").size() > 1) {
            throw new Failure("this machine is one of many: docs/operations.md has the steps to restore them");
        }
        requireRoot();
        if (!Files.exists(backup.resolve("mysql.ibd"))) {
            throw new Failure(backup + " is not a folder that flashgate backup made");
        }
        stop();
        PrivateFiles.write(HERE.restoreMark(), backup.toString());
        var data = new MysqlData(PrivateFiles.createFolder(HERE.state().resolve(Role.MYSQL.toString())));
        Path draft = data.newDraft();
        PrivateFiles.copyTree(backup, draft);
        data.makeNext(draft);
        handOver(HERE.state());
        start(List.of(Role.MYSQL, Role.REDIS), progress);
        Stores.named(HERE.settings()).afterRestore();
        Files.delete(HERE.restoreMark());
        start(progress);
    }

    /** Gives a folder and all in it to the services' user. */
    public static void handOver(Path folder) throws IOException {
        Commands.run(List.of(
                "chown",
                "--recursive",
                Installation.USER + ":",
                folder.toRealPath().toString()));
    }

    public static void systemctl(String verb, List<Role> roles) throws IOException {
        requireRoot();
        if (!roles.isEmpty()) {
            Commands.run(
                    "systemctl " + verb + " " + roles.stream().map(Role::unit).collect(joining(" ")));
        }
    }

    public static void requireRoot() {
        if (!Programs.isRoot()) {
            throw new Failure("only root may manage the services: run this with sudo");
        }
    }

    private static void awaitReady(Role role) throws IOException {
        Server server = role.server(HERE.settings());
        int hopeless = restarts(role) + RESTARTS_TO_WAIT_FOR;
        long start = System.nanoTime();
        while (!Waiting.until(Duration.ofSeconds(1), server::isReady)) {
            if (restarts(role) >= hopeless || System.nanoTime() - start > START_TIME.toNanos()) {
                throw failure(role, "does not serve, and systemd goes on trying");
            }
        }
    }

    private static int restarts(Role role) throws IOException {
        return Integer.parseInt(Commands.run("systemctl show --value --property=NRestarts " + role.unit()));
    }

    private static Failure failure(Role role, String what) throws IOException {
        return new Failure("%s %s. The end of journalctl --unit %1$s:\n%s"
                .formatted(
                        role.service(), what, Commands.run("journalctl --lines=8 --output=cat --unit=" + role.unit())));
    }
}
