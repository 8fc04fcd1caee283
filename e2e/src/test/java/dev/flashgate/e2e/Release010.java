package dev.flashgate.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.base.Json;
import dev.flashgate.base.Project;
import dev.flashgate.stack.MysqlServer;
import dev.flashgate.stack.RedisServer;
import dev.flashgate.stack.Stack;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import redis.clients.jedis.Jedis;
import tools.jackson.databind.JsonNode;

/**
 * What release 0.1.0 stored and answered. The README beside the files says what is in them.
 *
 * @param webhookUrl takes the place of the one that the data was made with
 */
record Release010(String webhookUrl) {
    private static final String RECORDED_WEBHOOK_URL = "http://127.0.0.1:9650/hook";

    /** The lines that its operator added to the settings file. */
    String[] settings() throws IOException {
        return read("flashgate.properties").lines().toArray(String[]::new);
    }

    /** It must be empty, and no backend may have started on it. */
    void loadInto(MysqlServer mysql) throws IOException, SQLException {
        try (Connection connection = mysql.connect();
                Statement statement = connection.createStatement()) {
            connection.setAutoCommit(false);
            statement.execute(read("mysql.sql"));
            connection.commit();
        }
    }

    void loadInto(RedisServer redis) throws IOException {
        try (Jedis node = redis.connect()) {
            for (JsonNode command : lines("redis.jsonl")) {
                node.sendCommand(
                        () -> bytes(command.get(0)),
                        command.valueStream().skip(1).map(Release010::bytes).toArray(byte[][]::new));
            }
        }
    }

    /** Leaves a new cluster's MySQL servers stopped, as that release's were: semi-synchronous, with the data on all. */
    void leaveCluster(Stack stack, int master) throws Exception {
        List<MysqlServer> servers = stack.servers(MysqlServer.class);
        var running = new ArrayList<Process>();
        try {
            for (MysqlServer server : servers) {
                Path folder = stack.daemon(server.name()).folder();
                ProcessBuilder command = server.command(folder)
                        .redirectErrorStream(true)
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD);
                Path config = folder.resolve("my.cnf");
                Files.writeString(
                        config,
                        Files.readString(config).replaceAll("(?m)^.*(group.replication|skip-replica-start).*$", "")
                                + read("replication.cnf"));
                running.add(command.start());
            }
            MysqlServer source = servers.get(master);
            Site.eventually(() -> assertThat(servers).allMatch(MysqlServer::isReady));
            var link = Map.of(
                    "host",
                    source.address().host(),
                    "port",
                    source.address().port(),
                    "authorities",
                    "",
                    "user",
                    "replicator",
                    "password",
                    stack.settings().require("mysql.replicator-password").substring(0, 32));
            for (MysqlServer server : servers) {
                server.run(server.equals(source) ? read("lead.sql") : Project.fill(read("follow.sql"), link));
            }
            // One replica falls behind, so that the group must not start on it.
            source.run("CREATE TABLE last_applied (id INT PRIMARY KEY)");
            Site.eventually(() -> assertThat(servers)
                    .noneMatch(server -> server.run("SHOW TABLES").isEmpty()));
            servers.getFirst().run("STOP REPLICA SQL_THREAD");
            source.run("DROP TABLE last_applied");
            loadInto(source);
        } finally {
            running.forEach(Process::destroy);
            running.forEach(process -> process.onExit().join());
        }
    }

    List<RecordedCall> calls() throws IOException {
        return lines("answers.jsonl").stream().map(RecordedCall::new).toList();
    }

    /** A shop's saved places in the event feeds: {@code {sale, cursor, eventsRead}}. */
    List<JsonNode> cursors() throws IOException {
        return lines("cursors.jsonl");
    }

    /** The webhooks that were unsent or waiting for a retry: {@code {id, event}}. */
    List<JsonNode> owedWebhooks() throws IOException {
        return lines("webhooks.jsonl");
    }

    private List<JsonNode> lines(String file) throws IOException {
        return read(file).lines().map(Json.MAPPER::readTree).toList();
    }

    private String read(String file) throws IOException {
        try (InputStream in = Release010.class.getResourceAsStream("/release-0.1.0/" + file)) {
            return new String(in.readAllBytes(), UTF_8).replace(RECORDED_WEBHOOK_URL, webhookUrl);
        }
    }

    private static byte[] bytes(JsonNode word) {
        return word.isString()
                ? word.asString().getBytes(UTF_8)
                : word.get("base64").binaryValue();
    }
}
