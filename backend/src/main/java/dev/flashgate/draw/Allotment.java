package dev.flashgate.draw;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.flashgate.claim.ClaimRows;
import dev.flashgate.eligibility.Bar;
import dev.flashgate.eligibility.Bars;
import dev.flashgate.ledger.Basket;
import dev.flashgate.ledger.Ledger;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.ledger.Wish;
import dev.flashgate.platform.Json;
import dev.flashgate.platform.Literals;
import dev.flashgate.sale.Catalog;
import dev.flashgate.sale.Pace;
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
        static Step over(List<Candidate> entries, Set<String> outsiders, Supply supply, int mostWinners) {
            var step = new Step(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
            for (Candidate entry : entries) {
                if (supply.free().isEmpty() || step.winners.size() == mostWinners) {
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
    private final Bars bars;

    Allotment(
            DrawMapper table,
            Lists lists,
            WaitingList waiting,
            AllotmentRecord record,
            Sales sales,
            Stock stock,
            ClaimRows claims,
            Ledger ledger,
            Bars bars) {
        this.table = table;
        this.lists = lists;
        this.waiting = waiting;
        this.record = record;
        this.sales = sales;
        this.stock = stock;
        this.claims = claims;
        this.ledger = ledger;
        this.bars = bars;
    }

    /** Says whether it got anywhere. The caller shares the sale's lock. */
    boolean offerSome(Terms terms) {
        SaleRef sale = terms.ref();
        Draw draw = table.lock(sale.saleNo());
        var supply = new Supply(sales.units(sale));
        var pace = new Pace(sales.rules(sale).releasePerMinute(), draw.pacedUntil(), terms.now());
        if (pace.allowance() == 0
                || terms.isOver()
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
        List<Candidate> next = called.isEmpty()
                ? nextRanks(sale, draw)
                : called.stream().map(WaitingList.Place::entry).toList();
        Map<String, Bar> barred =
                bars.against(terms, next.stream().map(Candidate::buyer).toList());
        Step step = Step.over(next, barred.keySet(), supply, Math.min(BATCH, pace.allowance()));
        passOver(sale, step.passedOver, barred);
        int recalled = called.isEmpty() ? 0 : step.size();
        waiting.remove(sale, called.subList(0, recalled));
        table.addOffered(
                sale.saleNo(),
                step.size() - recalled,
                step.passedOver.size(),
                step.unfilled.size() - recalled,
                pace.after(step.winners.size()));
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

    private List<Candidate> nextRanks(SaleRef sale, Draw draw) {
        List<String> buyers = lists.buyersAfter(sale, draw.offered());
        Map<String, Wish> wishes = table.entries(sale.saleNo(), Literals.texts(buyers)).stream()
                .collect(toMap(DrawMapper.Choice::userId, entry -> Wish.parse(entry.wish())));
        return IntStream.range(0, buyers.size())
                .mapToObj(i ->
                        new Candidate(draw.offered() + i + 1, buyers.get(i), requireNonNull(wishes.get(buyers.get(i)))))
                .toList();
    }

    private void passOver(SaleRef sale, List<Candidate> entries, Map<String, Bar> barred) {
        if (!entries.isEmpty()) {
            table.passOver(Literals.rows(
                    entries,
                    (row, entry) -> row.number(sale.saleNo())
                            .text(entry.buyer())
                            .text(Json.name(requireNonNull(barred.get(entry.buyer()))))));
        }
    }
}
