package dev.flashgate.loadtest.gatling;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.flashgate.client.Operator;
import dev.flashgate.loadtest.rehearse.Plan;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** What the deployment has stored of a sale, as its event feed tells it. */
record History(List<JsonNode> events) {
    static History read(Plan plan) {
        var events = new ArrayList<JsonNode>();
        Operator operator = plan.target().operator();
        String feed = plan.salePath() + "/events?limit=1000";
        JsonNode page = operator.get(feed);
        while (!page.path("events").isEmpty()) {
            page.path("events").forEach(events::add);
            page = operator.get(feed + "&after=" + page.path("next").asString());
        }
        return new History(events);
    }

    long count(String type) {
        return data(type).count();
    }

    /** A sale with price 0 confirms its orders without holding them. */
    Set<Ledger.Grant> orders() {
        return grants("userId", "order.held", "order.confirmed");
    }

    /** An item's id for each unit that a buyer got, sorted. */
    Map<String, List<String>> unitsByBuyer() {
        return Stream.of("order.held", "order.confirmed")
                .flatMap(this::data)
                .collect(toMap(
                        data -> data.path("userId").asString(),
                        data -> data.path("items")
                                .valueStream()
                                .flatMap(line ->
                                        Collections.nCopies(
                                                line.path("quantity").asInt(),
                                                line.path("id").asString())
                                                .stream())
                                .sorted()
                                .toList(),
                        (first, _) -> first));
    }

    Set<Ledger.Grant> jobsTaken() {
        return grants("courierId", "delivery.taken");
    }

    private Set<Ledger.Grant> grants(String personField, String... types) {
        return Stream.of(types)
                .flatMap(this::data)
                .map(data -> new Ledger.Grant(
                        data.path(personField).asString(), data.path("orderId").asString()))
                .collect(toSet());
    }

    private Stream<JsonNode> data(String type) {
        return events.stream()
                .filter(event -> event.path("type").asString().equals(type))
                .map(event -> event.path("data"));
    }
}
