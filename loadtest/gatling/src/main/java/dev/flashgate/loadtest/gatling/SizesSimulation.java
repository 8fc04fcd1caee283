package dev.flashgate.loadtest.gatling;

import static dev.flashgate.loadtest.gatling.Asking.repeatWhile;
import static dev.flashgate.loadtest.gatling.Asking.untilDecided;
import static dev.flashgate.loadtest.rehearse.Finding.count;
import static io.gatling.javaapi.core.CoreDsl.doIf;
import static io.gatling.javaapi.core.CoreDsl.exec;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.flashgate.loadtest.rehearse.Finding;
import io.gatling.javaapi.core.ChainBuilder;
import io.gatling.javaapi.core.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;

/** Everyone wants a basket of their own. Whoever misses it looks at the status, and takes one of whatever is left. */
public final class SizesSimulation extends SaleSimulation {
    private final List<String> itemIds = sale.path("items").findValuesAsString("id");
    private final int limit = sale.path("maxPerBuyer").asInt();
    private final Map<String, List<String>> lastAsked = new ConcurrentHashMap<>();

    public SizesSimulation() {
        ChainBuilder buy = untilDecided(calls.buyItems(), 200, 201, 409, 410).exec(buyers::noteAnswer);
        ChainBuilder takeWhatIsLeft = untilDecided(calls.status(), 200)
                .doIf(session -> !openItems(session).isEmpty())
                .then(exec(this::pickAnOpenOne), buy);
        play(people.buyers("buyers", "buyer")
                .exec(
                        untilDecided(calls.page(), 200),
                        exec(this::pickABasket),
                        buy,
                        doIf(session -> !won(session))
                                .then(repeatWhile(answer -> answer.body().has("item"), takeWhatIsLeft)))
                .injectOpen(arriving(plan.buyers())));
    }

    private Session pickABasket(Session session) {
        var random = new SplittableRandom(People.number(session));
        return ask(
                session,
                random.ints(1 + random.nextInt(limit), 0, itemIds.size())
                        .mapToObj(itemIds::get)
                        .sorted()
                        .toList());
    }

    private Session pickAnOpenOne(Session session) {
        List<String> open = openItems(session);
        return ask(session, List.of(open.get(People.number(session) % open.size())));
    }

    private Session ask(Session session, List<String> units) {
        lastAsked.put(People.id(session), units);
        return session.set("items", String.join(",", units));
    }

    private static List<String> openItems(Session session) {
        return Answer.of(session)
                .body()
                .path("items")
                .valueStream()
                .filter(item -> item.path("status").asString().equals("open"))
                .map(item -> item.path("id").asString())
                .toList();
    }

    @Override
    List<Finding> outcomes(History stored) {
        Map<String, List<String>> got = stored.unitsByBuyer();
        List<String> units = got.values().stream().flatMap(List::stream).toList();
        Map<String, Long> sold = units.stream().collect(groupingBy(id -> id, counting()));
        var findings = new ArrayList<>(oneOrderEach(got.size(), stored));
        findings.add(count(
                "orders that differ from what was asked for",
                0,
                got.entrySet().stream()
                        .filter(order -> !order.getValue().equals(lastAsked.get(order.getKey())))
                        .count()));
        findings.add(count(
                "items sold past their stock",
                0,
                sale.path("items")
                        .valueStream()
                        .filter(item -> sold.getOrDefault(item.path("id").asString(), 0L)
                                > item.path("stock").asInt())
                        .count()));
        findings.add(count(
                "buyers who got nothing while units were free",
                0,
                units.size() == stock ? 0 : plan.buyers() - got.size()));
        return findings;
    }
}
