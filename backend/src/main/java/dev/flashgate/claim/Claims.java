package dev.flashgate.claim;

import dev.flashgate.ledger.Head;
import dev.flashgate.ledger.Ledger;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.ledger.Wish;
import dev.flashgate.mirror.Mirror;
import dev.flashgate.mirror.Rota;
import dev.flashgate.platform.Chores;
import dev.flashgate.platform.Faults;
import dev.flashgate.sale.Sales;
import dev.flashgate.sale.Status;
import dev.flashgate.sale.Terms;
import dev.flashgate.web.BuyersServlet;
import jakarta.servlet.http.HttpServlet;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.web.servlet.ServletRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/** Takes a batch of buyers through reserve, commit and finish, and finishes the batches that others left undone. */
@Component
public class Claims {
    private static final int MAX_ROUNDS = 3;

    private final Sales sales;
    private final Reservations reservations;
    private final ClaimWriter writer;
    private final Mirror mirror;
    private final ClaimRows rows;

    Claims(
            Sales sales,
            Reservations reservations,
            ClaimWriter writer,
            Mirror mirror,
            Chores chores,
            ClaimRows rows,
            Ledger ledger) {
        this.sales = sales;
        this.reservations = reservations;
        this.writer = writer;
        this.mirror = mirror;
        this.rows = rows;
        chores.add("close claimed batches", reservations::closeClaimed);
        var rota = new Rota();
        chores.add(
                "finish abandoned claims",
                4,
                () -> reservations.withOpenBatches(
                        rota.due(ledger.liveHeads()).stream().map(Head::sale).toList()),
                this::recover);
    }

    /** How long the sale's oldest unfinished batch has been waiting. */
    public Duration longestWait(SaleRef sale) {
        return reservations
                .oldestBatch(sale)
                .map(since -> Duration.between(since, Instant.now()))
                .filter(Duration::isPositive)
                .orElse(Duration.ZERO);
    }

    @Bean
    ServletRegistrationBean<HttpServlet> claimsEndpoint() {
        return BuyersServlet.named("claims", this::claim);
    }

    private List<Outcome> claim(String saleId, BuyersServlet.Clicks clicks) {
        List<String> buyers = clicks.buyers();
        List<Wish> asked = IntStream.range(0, buyers.size())
                .mapToObj(clicks::wish)
                .map(Wish::parse)
                .toList();
        SequencedMap<String, Wish> wishes = LinkedHashMap.newLinkedHashMap(buyers.size());
        IntStream.range(0, buyers.size()).forEach(place -> wishes.putIfAbsent(buyers.get(place), asked.get(place)));
        Map<String, Outcome> outcomes = HashMap.newHashMap(buyers.size());
        Outcome undecided = Outcome.BUSY;
        try {
            Optional<SaleRef> sale = sales.find(saleId);
            if (sale.isEmpty()) {
                return Collections.nCopies(buyers.size(), Outcome.NO_SUCH_SALE);
            }
            undecided = Outcome.PENDING;
            decide(sale.get(), clicks.edition(), wishes, outcomes);
        } catch (RuntimeException e) {
            Faults.log("claim a batch", e);
        }

        var answers = new ArrayList<Outcome>(buyers.size());
        for (String buyer : buyers) {
            Outcome outcome = outcomes.getOrDefault(buyer, undecided);
            // A refusal of one wish says nothing about the same buyer's click for another.
            boolean open = outcome instanceof Outcome.Other
                    && !asked.get(answers.size()).equals(wishes.get(buyer));
            answers.add(open ? Outcome.PENDING : outcome);
            if (outcome instanceof Outcome.Won(long orderId)) {
                outcomes.put(buyer, new Outcome.Had(orderId)); // for the same buyer's other clicks
            }
        }
        return answers;
    }

    /** Fills in outcomes as they become certain, so that a failure halfway loses none of them. */
    private void decide(
            SaleRef sale, @Nullable Integer edition, SequencedMap<String, Wish> wishes, Map<String, Outcome> outcomes) {
        SequencedMap<String, Wish> waiting = wishes;
        for (int round = 0; round < MAX_ROUNDS && !waiting.isEmpty(); round++) {
            switch (reservations.reserve(sale, edition, waiting, outcomes)) {
                case Reservations.Batch batch -> outcomes.putAll(settle(sale, batch));
                case Reservations.None.NO_COPY -> outcomes.putAll(withoutRedis(sale, List.copyOf(waiting.keySet())));
                case Reservations.None.ALL_ANSWERED -> {}
            }
            outcomes.values().removeIf(Outcome.ROW_TAKEN::equals);
            waiting = new LinkedHashMap<>();
            for (var wish : wishes.entrySet()) {
                if (!outcomes.containsKey(wish.getKey())) {
                    waiting.put(wish.getKey(), wish.getValue());
                }
            }
        }
    }

    private Map<String, Outcome> settle(SaleRef sale, Reservations.Batch batch) {
        ClaimWriter.Result result = writer.commit(sale, batch.reservations());
        try {
            if (!result.unused().isEmpty()) {
                mirror.catchUp(sale); // Redis disagreed with MySQL, so it may be behind
            }
            reservations.finish(sale, batch, result.unused(), result.seq());
        } catch (RuntimeException e) {
            Faults.log("finish a batch in Redis", e); // its entry stays in the stream, and is finished later
        }
        return result.outcomes();
    }

    /** A retired sale is answered from MySQL. Any other is being rebuilt. */
    private Map<String, Outcome> withoutRedis(SaleRef sale, List<String> buyers) {
        Terms terms = sales.terms(sale);
        Outcome refusal =
                terms.deleted() ? Outcome.NO_SUCH_SALE : terms.retired() ? Outcome.refused(Status.ENDED) : Outcome.BUSY;
        var outcomes = new HashMap<String, Outcome>();
        if (terms.retired()) {
            rows.liveOrders(sale, buyers).forEach((buyer, orderId) -> outcomes.put(buyer, new Outcome.Had(orderId)));
        }
        buyers.forEach(buyer -> outcomes.putIfAbsent(buyer, refusal));
        return outcomes;
    }

    /** A replay never reserves another id: a buyer whose row was taken simply asks again. */
    private boolean recover(SaleRef sale) {
        List<Reservations.Batch> abandoned = reservations.takeOver(sale);
        for (Reservations.Batch batch : abandoned) {
            try {
                settle(sale, batch);
            } catch (RuntimeException e) {
                Faults.log("finish an abandoned batch", e);
            }
        }
        return !abandoned.isEmpty();
    }
}
