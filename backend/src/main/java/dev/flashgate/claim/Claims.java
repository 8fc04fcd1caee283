package dev.flashgate.claim;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.flashgate.ledger.Head;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.mirror.Mirror;
import dev.flashgate.mirror.Rounds;
import dev.flashgate.platform.Chores;
import dev.flashgate.platform.Faults;
import dev.flashgate.sale.Lock;
import dev.flashgate.sale.Sales;
import dev.flashgate.sale.Status;
import dev.flashgate.sale.Terms;
import dev.flashgate.web.BuyersServlet;
import jakarta.servlet.http.HttpServlet;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
            Rounds rounds) {
        this.sales = sales;
        this.reservations = reservations;
        this.writer = writer;
        this.mirror = mirror;
        this.rows = rows;
        chores.add("close claimed batches", reservations::closeClaimed);
        rounds.add(
                "finish abandoned claims",
                due -> reservations.withOpenBatches(
                        due.stream().map(Head::sale).toList(), Reservations.ABANDONED_AFTER),
                this::recover);
    }

    /** One round trip for all of them. */
    public List<SaleRef> withOpenBatches(List<SaleRef> among) {
        return reservations.withOpenBatches(among, Duration.ZERO);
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
        return BuyersServlet.ofOneSale(
                "claims",
                (sale, clicks) ->
                        requireNonNull(claim(Map.of(sale, clicks), Lock.SHARED).get(sale)));
    }

    @Bean
    ServletRegistrationBean<HttpServlet> mixedClaimsEndpoint() {
        return BuyersServlet.ofManySales("mixed-claims", batch -> claim(batch, Lock.SHARED_IF_FREE));
    }

    private Map<String, List<Outcome>> claim(Map<String, BuyersServlet.Clicks> batch, Lock lock) {
        Map<String, Crowd> crowds = HashMap.newHashMap(batch.size());
        batch.forEach((saleId, clicks) -> crowds.put(saleId, new Crowd(clicks)));
        try {
            var bySale = new HashMap<SaleRef, Crowd>();
            crowds.forEach((saleId, crowd) -> {
                Optional<SaleRef> sale = sales.find(saleId);
                sale.ifPresent(found -> bySale.put(found, crowd));
                crowd.undecided = sale.isPresent() ? Outcome.PENDING : Outcome.NO_SUCH_SALE;
            });
            decide(bySale, lock);
        } catch (RuntimeException e) {
            Faults.log("claim a batch", e);
        }
        return crowds.entrySet().stream()
                .collect(toMap(Map.Entry::getKey, sale -> sale.getValue().answers()));
    }

    private void decide(Map<SaleRef, Crowd> crowds, Lock lock) {
        for (int round = 0; round < MAX_ROUNDS; round++) {
            var requests = new ArrayList<Reservations.Request>();
            crowds.forEach((sale, crowd) -> crowd.request(sale).ifPresent(requests::add));
            if (requests.isEmpty()) {
                return;
            }
            var batches = new ArrayList<Reservations.Batch>();
            Iterator<Reservations.Result> results =
                    reservations.reserve(requests).iterator();
            for (Reservations.Request request : requests) {
                switch (results.next()) {
                    case Reservations.Batch batch -> batches.add(batch);
                    case Reservations.None.NO_COPY ->
                        request.outcomes()
                                .putAll(withoutRedis(
                                        request.sale(),
                                        List.copyOf(request.wishes().keySet())));
                    case Reservations.None.ALL_ANSWERED -> {}
                }
            }
            settle(batches, lock)
                    .forEach((sale, result) ->
                            requireNonNull(crowds.get(sale)).outcomes.putAll(result.outcomes()));
        }
    }

    private Map<SaleRef, ClaimWriter.Result> settle(List<Reservations.Batch> batches, Lock lock) {
        Map<SaleRef, ClaimWriter.Result> results = batches.isEmpty() ? Map.of() : writer.commit(batches, lock);
        for (Reservations.Batch batch : batches) {
            ClaimWriter.Result result = requireNonNull(results.get(batch.sale()));
            try {
                if (!result.unused().isEmpty()) {
                    mirror.catchUp(batch.sale()); // Redis disagreed with MySQL, so it may be behind
                }
                reservations.finish(batch, result.unused(), result.seq());
            } catch (RuntimeException e) {
                Faults.log("finish a batch in Redis", e); // its entry stays in the stream, and is finished later
            }
        }
        return results;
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
                settle(List.of(batch), Lock.SHARED);
            } catch (RuntimeException e) {
                Faults.log("finish an abandoned batch", e);
            }
        }
        return !abandoned.isEmpty();
    }
}
