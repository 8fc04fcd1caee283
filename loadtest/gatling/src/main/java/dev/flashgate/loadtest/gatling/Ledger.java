package dev.flashgate.loadtest.gatling;

import static java.util.stream.Collectors.toSet;

import io.gatling.javaapi.core.Session;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** What the virtual users were told. It keeps sets, so being told the same again counts once. */
final class Ledger {
    /** An order that is a buyer's, or a job that is a courier's. */
    record Grant(String person, String orderId) {}

    private final Map<String, Set<String>> peopleByOutcome = new ConcurrentHashMap<>();
    private final Set<Grant> grants = ConcurrentHashMap.newKeySet();

    Session note(String outcome, Session session) {
        peopleByOutcome
                .computeIfAbsent(outcome, _ -> ConcurrentHashMap.newKeySet())
                .add(People.id(session));
        return session;
    }

    /** Notes the order in the last answer, or the code that it was refused with. */
    Session noteAnswer(Session session) {
        Answer answer = Answer.of(session);
        if (!answer.succeeded()) {
            return note(answer.text("code"), session);
        }
        grants.add(new Grant(People.id(session), answer.text("orderId")));
        return session.set("orderId", answer.text("orderId"));
    }

    Set<String> people(String... outcomes) {
        return Stream.of(outcomes)
                .flatMap(outcome -> peopleByOutcome.getOrDefault(outcome, Set.of()).stream())
                .collect(toSet());
    }

    Set<Grant> grants() {
        return Set.copyOf(grants);
    }

    Set<String> holders() {
        return grants.stream().map(Grant::person).collect(toSet());
    }

    List<String> orderIds() {
        return grants.stream().map(Grant::orderId).distinct().sorted().toList();
    }

    /** Those who were refused with one of these codes, and never got anything. */
    long emptyHanded(String... codes) {
        Set<String> holders = holders();
        return people(codes).stream()
                .filter(person -> !holders.contains(person))
                .count();
    }
}
