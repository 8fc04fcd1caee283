package dev.flashgate.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.flashgate.cli.base.Json;
import dev.flashgate.cli.stack.MysqlServer;
import dev.flashgate.cli.stack.RedisServer;
import java.io.IOException;
import java.io.InputStream;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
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

    /** Both must be empty, and no backend may have started on them. */
    void loadInto(MysqlServer mysql, RedisServer redis) throws IOException, SQLException {
        try (Connection connection = mysql.connect();
                Statement statement = connection.createStatement()) {
            connection.setAutoCommit(false);
            statement.execute(read("mysql.sql"));
            connection.commit();
        }
        try (Jedis node = redis.connect()) {
            for (JsonNode command : lines("redis.jsonl")) {
                node.sendCommand(
                        () -> bytes(command.get(0)),
                        command.valueStream().skip(1).map(Release010::bytes).toArray(byte[][]::new));
            }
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
