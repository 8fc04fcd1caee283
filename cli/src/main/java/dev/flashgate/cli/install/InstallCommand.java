package dev.flashgate.cli.install;

import dev.flashgate.base.Commands;
import dev.flashgate.base.Failure;
import dev.flashgate.base.PrivateFiles;
import dev.flashgate.base.Project;
import dev.flashgate.base.Table;
import dev.flashgate.stack.Daemon;
import dev.flashgate.stack.Installation;
import dev.flashgate.stack.Layout;
import dev.flashgate.stack.Role;
import dev.flashgate.stack.Server;
import dev.flashgate.stack.Services;
import dev.flashgate.stack.Settings;
import dev.flashgate.stack.StackFile;
import dev.flashgate.stack.StackFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "install",
        description =
                "Run Flashgate as systemd services, or upgrade them to this version. It needs root, restarts them, and keeps all data.")
public final class InstallCommand implements Callable<Integer> {
    private static final Installation HERE = Installation.HERE;
    private static final Path COMMAND = Path.of("/usr/local/bin/flashgate");

    @Parameters(
            paramLabel = "ROLE",
            description =
                    "On one of many machines: any of mysql, redis, backend and edge. Without it, those installed, or at first all.")
    List<Role> named = List.of();

    @Option(
            names = "--from",
            paramLabel = "DIR",
            description = "Stop the stack that up made in this folder, and go on with its data, secrets and ports.")
    @Nullable
    Path from;

    @Option(
            names = "--port",
            description =
                    "The first of 40 ports, for the addresses that the settings do not give yet (${DEFAULT-VALUE}).")
    int port = Layout.DEFAULT_PORT;

    @Override
    public Integer call() throws IOException {
        Services.requireRoot();
        if (Files.exists(HERE.home().resolve("pom.xml"))) {
            throw new Failure(
                    HERE.home() + " is where the services run from, and it holds a checkout: move that elsewhere");
        }
        List<Role> roles = roles();
        Optional<Takeover> takeover = takeover(roles);
        createUser();
        Settings settings = takeover.isPresent() ? takeover.get().settings() : settings(roles);
        SettingsFile.share(HERE.settingsFile());
        SettingsFile.requireUsable(settings, roles);
        var units = new Units(HERE, settings.plain("cdn-dir", ""));
        List<Server> servers = roles.stream().map(role -> role.server(settings)).toList();
        if (takeover.isEmpty() && HERE.roles().isEmpty()) {
            servers.forEach(InstallCommand::requireFreePorts);
        }

        stopAndReplaceFiles();
        if (takeover.isPresent()) {
            System.err.println("Taking over " + from + " ...");
            takeover.get().run();
        } else {
            SettingsFile.addMissing(HERE.settingsFile(), addresses(roles));
        }
        SettingsFile.share(HERE.settingsFile());
        for (Path folder : List.of(HERE.state(), HERE.backups())) {
            Services.handOver(PrivateFiles.createFolder(folder));
        }
        units.write(roles, HERE.units());
        Commands.run("systemctl daemon-reload");
        Services.systemctl("enable", roles);
        Services.start(System.err::println);
        announce(roles, settings);
        return 0;
    }

    /** They all run from the same files, so all are upgraded. */
    private List<Role> roles() {
        List<Role> roles = Stream.concat(named.stream(), HERE.roles().stream())
                .distinct()
                .sorted()
                .toList();
        return roles.isEmpty() ? List.of(Role.values()) : roles;
    }

    private Optional<Takeover> takeover(List<Role> roles) throws IOException {
        if (from == null) {
            if (StackFile.read(HERE.state()).isPresent()
                    && !Files.exists(HERE.state().resolve(StackFolder.TAKEN_OVER))) {
                throw new Failure(
                        HERE.state() + " holds a stack that up made: take it over with --from " + HERE.state());
            }
            return Optional.empty();
        }
        if (!isWholeStack(roles)) {
            throw new Failure("--from takes over a whole stack, so this machine must run every server");
        }
        return Takeover.of(from.toAbsolutePath().normalize(), HERE);
    }

    private Settings settings(List<Role> roles) throws IOException {
        if (!isWholeStack(roles) && !Files.exists(HERE.settingsFile())) {
            throw new Failure(
                    "one of many machines needs their shared settings: copy that file to " + HERE.settingsFile());
        }
        return Settings.readOrCreate(HERE.settingsFile()).withDefaults(addresses(roles));
    }

    private Map<String, String> addresses(List<Role> roles) {
        return isWholeStack(roles) ? new Layout(port, false, false).addresses() : Map.of();
    }

    private static boolean isWholeStack(List<Role> roles) {
        return roles.size() == Role.values().length;
    }

    private static void createUser() throws IOException {
        if (!Commands.succeeds(List.of("id", Installation.USER))) {
            Commands.run("useradd --system --user-group --shell /usr/sbin/nologin --home-dir " + HERE.state() + " "
                    + Installation.USER);
        }
    }

    private static void requireFreePorts(Server server) {
        for (int port : server.ports()) {
            if (!Daemon.isFree(port)) {
                throw new Failure(
                        "port " + port + ", for the " + server.name()
                                + ", is taken: stop what uses it, take over a running stack with --from, or pick other ports with --port");
            }
        }
    }

    /** The copy comes first, so that a full disk stops nothing. */
    private static void stopAndReplaceFiles() throws IOException {
        if (Files.isSameFile(Project.file(""), Files.createDirectories(HERE.home()))) {
            Services.stop();
        } else {
            Path copy = HERE.home().resolve("next");
            Release.copyTo(copy);
            Services.stop();
            Release.replace(copy, HERE.home());
        }
        Files.deleteIfExists(COMMAND);
        Files.createSymbolicLink(COMMAND, HERE.home().resolve("flashgate"));
    }

    private static void announce(List<Role> roles, Settings settings) {
        var rows = new ArrayList<List<String>>();
        if (roles.contains(Role.EDGE)) {
            rows.add(List.of("Buyers' port", settings.require("edge.listen")));
            rows.add(List.of(
                    "Operator port and console",
                    Installation.operatorPort(settings).toString()));
        }
        rows.add(List.of("Settings and keys", HERE.settingsFile().toString()));
        rows.add(List.of("Data", HERE.state().toString()));
        rows.add(List.of("Logs", "journalctl --unit 'flashgate-*'"));
        System.out.println("\nFlashgate serves, and starts with this machine. Its command is now: flashgate\n"
                + Table.of(rows).indent(2));
    }
}
