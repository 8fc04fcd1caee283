package dev.flashgate.sale;

import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.platform.Json;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DefinitionTest {
    @ParameterizedTest
    @ValueSource(strings = {"""
        {"terms":{"saleNo":1,"id":"spring","price":1999,"currency":"USD","mode":"first_come","delivery":"none",
         "startsAt":"2026-01-01T00:00:00Z","endsAt":"2200-01-01T00:00:00Z","holdSeconds":600,"graceSeconds":30,
         "prepared":false,"paused":false,"retired":false,"now":"2027-01-05T17:58:50.497Z"},
         "listing":{"title":"Spring jacket","description":"","attributes":"{}"}}""", """
        {"terms":{"saleNo":2,"id":"b","price":0,"currency":"CNY","mode":"draw","delivery":"courier","eligibleList":3,
         "startsAt":"2026-01-01T00:00:00Z","endsAt":"2026-01-02T00:00:00Z","holdSeconds":1,"graceSeconds":2,
         "holdsUntil":"2026-01-03T00:00:00Z","prepared":true,"paused":false,"endedAt":"2026-01-04T00:00:00Z",
         "retired":true,"now":"2026-01-05T00:00:00Z"},
         "listing":{"title":"t","description":"d","imageUrl":"/i","attributes":"{\\"a\\":\\"b\\"}",
         "webhookUrl":"http://w","loginUrl":"http://l","checkoutUrl":"http://c"}}"""})
    void whatTheFirstReleaseStoredIsReadWholeAndStoredAlike(String stored) {
        var written = (String)
                Definition.change(Definition.read(stored), SampleTerms.ONE_THING, Rules.defaultsOf(Mode.FIRST_COME))
                        .payload()
                        .details()
                        .getFirst()
                        .get("json");
        assertThat(Json.MAPPER.readTree(written)).isEqualTo(Json.MAPPER.readTree(stored));
    }
}
