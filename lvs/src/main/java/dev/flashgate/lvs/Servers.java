package dev.flashgate.lvs;

import static dev.flashgate.lvs.Network.STORES;
import static java.util.Objects.requireNonNull;

import dev.flashgate.base.Commands;
import dev.flashgate.base.Project;
import dev.flashgate.base.Waiting;
import dev.flashgate.client.Operator;
import dev.flashgate.client.Tokens;
import dev.flashgate.stack.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Flashgate behind the directors, started with the commands that an operator uses on each machine. */
final class Servers {
    static final int BUYERS_PORT = 8080;
    private static final int OPERATOR_PORT = 8081;
    private static final String MYSQL = STORES.address() + ":3306";
    private static final String REDIS = STORES.address() + ":6379";
    private static final String BACKEND = STORES.address() + ":8084";

    private final Path folder;
    private final String settingsFiles;
    private final Settings secrets;
    private final Map<Host, Child> edges = new HashMap<>();

    Servers(Path folder) throws IOException {
        this.folder = folder;
        Path secretsFile = folder.resolve("secrets.properties");
        Commands.run(flashgate("init", List.of("--settings", secretsFile.toString())));
        secrets = Settings.read(List.of(secretsFile));
        Path addresses = Files.write(
                folder.resolve("addresses.properties"),
                List.of(
                        "flashgate.mysql.hosts=" + MYSQL,
                        "flashgate.redis.nodes=" + REDIS,
                        "flashgate.edge.backends=" + BACKEND,
                        "flashgate.edge.listen=0.0.0.0:" + BUYERS_PORT,
                        "flashgate.edge.operator-listen=0.0.0.0:" + OPERATOR_PORT));
        settingsFiles = secretsFile + "," + addresses;
    }

    void start(ConfigFolder configs) throws IOException {
        start(STORES, "mysql", "mysql", "--listen", MYSQL);
        start(STORES, "redis", "redis", "--listen", REDIS);
        start(STORES, "backend", "backend", "--listen", BACKEND);
        for (Host edge : Network.EDGES) {
            Commands.run(edge.inside(List.of(configs.realServerScript().toString())));
            edges.put(edge, start(edge, edge.name(), "edge"));
        }
    }

    void kill(Host edge) {
        requireNonNull(edges.get(edge)).kill();
    }

    Operator operator(Host edge) {
        return new Operator("http://" + edge.address() + ":" + OPERATOR_PORT, secrets.require("admin-key"));
    }

    Tokens tokens() {
        return new Tokens(secrets.list("token-secrets").getFirst());
    }

    private Child start(Host host, String name, String... role) throws IOException {
        var options = new ArrayList<>(List.of(role));
        options.addAll(List.of("--dir", folder.resolve(name).toString(), "--settings", settingsFiles));
        Child server = Child.start(name, host.inside(flashgate("run", options)), folder);
        server.await("start", () -> {
            // Each look starts a JVM.
            Waiting.pause(Duration.ofSeconds(2));
            return Commands.succeeds(host.inside(flashgate("ready", options)));
        });
        return server;
    }

    private static List<String> flashgate(String command, List<String> options) {
        return Stream.concat(Stream.of(Project.file("flashgate").toString(), command), options.stream())
                .toList();
    }
}
