package dev.flashgate.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.base.Json;
import java.time.Instant;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** A call that changes no order, with the answer that an earlier release gave to it. */
record RecordedCall(JsonNode record) {
    private static final Set<String> FREE_TO_CHANGE = Set.of("serverTime", "pollSeconds", "next");
    private static final Set<String> DEADLINES = Set.of("expiresAt", "expires_at");

    String path() {
        return record.get("path").asString();
    }

    void assertSameAnswer(Site site) {
        Reply reply = Site.decided(() -> send(site));
        JsonNode old = record.get("answer");
        assertThat(reply.status())
                .as("%s: %s", path(), reply.text())
                .isEqualTo(record.get("status").asInt());
        if (reply.status() >= 400) {
            assertKept(path(), old.get("code"), reply.json().path("code"));
        } else if (path().contains(".csv")) {
            assertKept(path(), rows(old.asString()), rows(reply.text()));
        } else if (old.isString()) {
            assertThat(reply.text()).as(path()).isEqualTo(old.asString());
        } else {
            assertKept(path(), old, reply.json());
        }
    }

    /** Fields may be added, and an outage may move a hold's deadline on. All else must be as it was. */
    static void assertKept(String place, JsonNode old, JsonNode now) {
        switch (old) {
            case ObjectNode fields ->
                fields.forEachEntry((name, value) -> {
                    String field = place + " ." + name;
                    assertThat(now.has(name)).as(field + " is there").isTrue();
                    if (DEADLINES.contains(name)
                            && old.path("state").asString("").equals("held")) {
                        assertThat(Instant.parse(now.get(name).asString()))
                                .as(field)
                                .isAfterOrEqualTo(value.asString());
                    } else if (!FREE_TO_CHANGE.contains(name)) {
                        assertKept(field, value, now.get(name));
                    }
                });
            case ArrayNode items -> {
                assertThat(now).as(place).isInstanceOf(ArrayNode.class).hasSameSizeAs(items);
                for (int i = 0; i < items.size(); i++) {
                    assertKept(place + "[" + i + "]", items.get(i), now.get(i));
                }
            }
            default -> assertThat(now.toString()).as(place).isEqualTo(old.toString());
        }
    }

    private Reply send(Site site) {
        String method = record.get("method").asString();
        if (path().startsWith("/admin/")) {
            return site.admin(method, path(), record.get("request"));
        } else if (record.has("courier")) {
            return site.buyers(
                    method, path(), site.courierToken(record.get("courier").asString()));
        }
        return site.buyers(
                method,
                path(),
                record.has("buyer") ? site.token(record.get("buyer").asString()) : null);
    }

    /** No recorded cell is quoted. */
    private static ArrayNode rows(String csv) {
        var lines = csv.lines().map(line -> line.split(",", -1)).toList();
        String[] headings = lines.getFirst();
        ArrayNode rows = Json.MAPPER.createArrayNode();
        for (String[] cells : lines.subList(1, lines.size())) {
            ObjectNode row = rows.addObject();
            for (int i = 0; i < headings.length; i++) {
                row.put(headings[i], cells[i]);
            }
        }
        return rows;
    }
}
