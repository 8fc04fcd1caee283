package dev.flashgate.claim;

import dev.flashgate.ledger.SaleRef;
import dev.flashgate.ledger.Wish;
import dev.flashgate.web.BuyersServlet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;

/** One sale's clicks in a batch. Outcomes are filled in as they become certain, so that a failure halfway loses none. */
final class Crowd {
    final Map<String, Outcome> outcomes;
    /** What the buyers without an outcome are told. */
    Outcome undecided = Outcome.BUSY;

    private final BuyersServlet.Clicks clicks;
    private final List<Wish> asked;
    private final SequencedMap<String, Wish> firstWishes;

    Crowd(BuyersServlet.Clicks clicks) {
        this.clicks = clicks;
        List<String> buyers = clicks.buyers();
        asked = new ArrayList<>(buyers.size());
        firstWishes = LinkedHashMap.newLinkedHashMap(buyers.size());
        outcomes = HashMap.newHashMap(buyers.size());
        for (String buyer : buyers) {
            asked.add(Wish.parse(clicks.wish(asked.size())));
            firstWishes.putIfAbsent(buyer, asked.getLast());
        }
    }

    /** For the buyers who have no outcome yet, or whose row was taken. */
    Optional<Reservations.Request> request(SaleRef sale) {
        outcomes.values().removeIf(Outcome.ROW_TAKEN::equals);
        if (outcomes.size() == firstWishes.size()) {
            return Optional.empty();
        }
        SequencedMap<String, Wish> waiting = firstWishes;
        if (!outcomes.isEmpty()) {
            waiting = new LinkedHashMap<>(firstWishes);
            waiting.keySet().removeAll(outcomes.keySet());
        }
        return Optional.of(new Reservations.Request(sale, clicks.edition(), waiting, outcomes));
    }

    /** One for each click. */
    List<Outcome> answers() {
        var answers = new ArrayList<Outcome>(asked.size());
        for (String buyer : clicks.buyers()) {
            Outcome outcome = outcomes.getOrDefault(buyer, undecided);
            // A refusal of one wish says nothing about the same buyer's click for another.
            boolean isOpen = outcome instanceof Outcome.Other
                    && !outcome.equals(Outcome.LOCKED)
                    && (outcome.equals(Outcome.ROW_TAKEN)
                            || !asked.get(answers.size()).equals(firstWishes.get(buyer)));
            answers.add(isOpen ? Outcome.PENDING : outcome);
            if (outcome instanceof Outcome.Won(long orderId)) {
                outcomes.put(buyer, new Outcome.Had(orderId)); // for the same buyer's other clicks
            }
        }
        return answers;
    }
}
