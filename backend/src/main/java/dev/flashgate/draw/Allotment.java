package dev.flashgate.draw;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.flashgate.claim.ClaimRows;
import dev.flashgate.eligibility.Eligibility;
import dev.flashgate.ledger.Basket;
import dev.flashgate.ledger.Ledger;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.ledger.Wish;
import dev.flashgate.platform.Literals;
import dev.flashgate.sale.Catalog;
import dev.flashgate.sale.Sales;
import dev.flashgate.sale.Terms;
import dev.flashgate.stock.Stock;
import dev.flashgate.stock.Supply;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;

/**
 * Gives free units to the best ranks that they can fill: first to those who wait, then further down the ranking. The
 * places move in the claim's own transaction, so no rank is served twice.
 */
@Component
class Allotment {
    private static final int BATCH = 500;

    /** What one pass over some entries, in the order of their ranks, came to. */
    private record Step(List<Candidate> winners, List<Candidate> passedOver, List<WaitingList.Place> unfilled) {
        static Step over(List<Candidate> entries, Set<String> outsiders, Supply supply) {
            var step = new Step(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
            for (Candidate entry : entries) {
                if (supply.free().isEmpty() || step.winners.size() == BATCH) {
                    break;
                } else if (outsiders.contains(entry.buyer())) {
                    step.passedOver.add(entry);
                } else {
                    supply.take(entry.wish())
                            .ifPresentOrElse(
                                    lack -> step.unfilled.add(new WaitingList.Place(entry, lack)),
                                    () -> step.winners.add(entry));
                }
            }
            return step;
        }

        int size() {
            return winners.size() + passedOver.size() + unfilled.size();
        }
    }

    private final DrawMapper table;
    private final Lists lists;
    private final WaitingList waiting;
    private final AllotmentRecord record;
    private final Sales sales;
    private final Stock stock;
    private final ClaimRows claims;
    private final Ledger ledger;
    private final Eligibility eligibility;

    Allotment(
            DrawMapper table,
            Lists lists,
            WaitingList waiting,
            AllotmentRecord record,
            Sales sales,
            Stock stock,
            ClaimRows claims,
            Ledger ledger,
            Eligibility eligibility) {
        this.table = table;
        this.lists = lists;
        this.waiting = waiting;
        this.record = record;
        this.sales = sales;
        this.stock = stock;
        this.claims = claims;
        this.ledger = ledger;
        this.eligibility = eligibility;
    }

    /** Says whether it got anywhere. The caller shares the sale's lock. */
    boolean offerSome(Terms terms) {
        SaleRef sale = terms.ref();
        Draw draw = table.lock(sale.saleNo());
        var supply = new Supply(sales.units(sale));
        if (terms.isOver()
                || !terms.prepared()
                || terms.paused()
                || supply.free().isEmpty()) {
            return false;
        }
        Catalog catalog = sales.catalog(sale);
        String free = catalog.spell(supply.free());
        List<WaitingList.Place> called =
                draw.waiting() == 0 ? List.of() : waiting.call(sale, supply, catalog.maxPerBuyer(), BATCH);
        if (called.isEmpty() && draw.offered() == draw.entries()) {
            return false;
        }
        Step step = called.isEmpty() ? walkOn(terms, draw, supply) : serve(sale, called, supply);
        waiting.add(sale, step.unfilled);
        if (catalog.hasChoice() && step.size() > step.unfilled.size()) {
            record.add(sale, free, step.passedOver, step.winners);
        }
        if (!step.winners.isEmpty()) {
            List<Basket> baskets =
                    stock.pick(sale, step.winners.stream().map(Candidate::wish).toList());
            ledger.append(
                    sale,
                    terms.now(),
                    claims.claim(
                            terms, step.winners.stream().map(Candidate::buyer).toList(), baskets));
        }
        return true;
    }

    private Step serve(SaleRef sale, List<WaitingList.Place> called, Supply supply) {
        Step step = Step.over(called.stream().map(WaitingList.Place::entry).toList(), Set.of(), supply);
        waiting.remove(sale, called.subList(0, step.size()));
        table.addOffered(sale.saleNo(), 0, 0, -step.winners.size());
        return step;
    }

    /** Gives the next ranks their turn. Those who are not on the sale's list get nothing. */
    private Step walkOn(Terms terms, Draw draw, Supply supply) {
        List<String> buyers = lists.buyersAfter(terms.ref(), draw.offered());
        Map<String, Wish> wishes = table.entries(terms.saleNo(), Literals.texts(buyers)).stream()
                .collect(toMap(DrawMapper.Choice::userId, entry -> Wish.parse(entry.wish())));
        List<Candidate> next = IntStream.range(0, buyers.size())
                .mapToObj(i ->
                        new Candidate(draw.offered() + i + 1, buyers.get(i), requireNonNull(wishes.get(buyers.get(i)))))
                .toList();
        Step step = Step.over(next, eligibility.outsiders(terms, buyers), supply);
        if (!step.passedOver.isEmpty()) {
            table.passOver(Literals.rows(
                    step.passedOver, (row, entry) -> row.number(terms.saleNo()).text(entry.buyer())));
        }
        table.addOffered(terms.saleNo(), step.size(), step.passedOver.size(), step.unfilled.size());
        return step;
    }
}
