package dev.flashgate.line;

import static java.util.Objects.requireNonNull;

import dev.flashgate.eligibility.Bars;
import dev.flashgate.ledger.Change;
import dev.flashgate.ledger.Kind;
import dev.flashgate.ledger.Ledger;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.outage.Outage;
import dev.flashgate.outage.Outages;
import dev.flashgate.platform.Chores;
import dev.flashgate.platform.Literals;
import dev.flashgate.platform.Transactions;
import dev.flashgate.sale.ItemUnits;
import dev.flashgate.sale.Mode;
import dev.flashgate.sale.Pace;
import dev.flashgate.sale.Rules;
import dev.flashgate.sale.Sales;
import dev.flashgate.sale.Terms;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;

/** Ends the turns that are over, and gives new ones while fewer are open than units are free. */
@Component
class Admission {
    private static final int PAGE = 3000;
    /** Looked at beyond those who are wanted, in case some have gone. */
    private static final int SPARE = 500;

    /** The next places, as far as they get their turn now. */
    private record Group(List<LineMapper.Next> places, List<String> away, int present) {
        static final Group NOBODY = new Group(List.of(), List.of(), 0);
    }

    private final LineMapper table;
    private final Sightings sightings;
    private final Sales sales;
    private final Bars bars;
    private final Outages outages;
    private final Ledger ledger;

    Admission(
            LineMapper table,
            Sightings sightings,
            Sales sales,
            Bars bars,
            Outages outages,
            Ledger ledger,
            Transactions transactions,
            Chores chores) {
        this.table = table;
        this.sightings = sightings;
        this.sales = sales;
        this.bars = bars;
        this.outages = outages;
        this.ledger = ledger;
        chores.add(
                "admit buyers",
                4,
                table::withWork,
                sale -> sightings.isServed(sale) && transactions.call(() -> tick(sales.share(sale))));
    }

    /** Says whether more can be admitted at once. */
    private boolean tick(Terms terms) {
        SaleRef sale = terms.ref();
        if (terms.mode() != Mode.QUEUE || !terms.hasStarted() || terms.hasEnded()) {
            return false;
        }
        LineState before = table.lock(sale.saleNo());
        Instant beat = outages.now().lastBeat();
        // The edges are silent, so nobody could use a turn.
        if (Outage.between(beat, terms.now()).isPresent()) {
            return false;
        }
        // Those who are admitted keep their turn while there is nothing to buy.
        boolean running = terms.prepared() && !terms.paused() && freeUnits(sale) > 0;
        LineClock clock = LineClock.movedOn(before, beat, running);
        long lapsed = table.lastDue(sale.saleNo(), before.lapsedScore(), clock.millis());
        if (lapsed > before.lapsedScore()) {
            table.endTurns(sale.saleNo(), before.lapsedScore(), lapsed, terms.now());
        }

        Rules rules = sales.rules(sale);
        var pace = new Pace(rules.releasePerMinute(), before.pacedUntil(), terms.now());
        int wanted = running && before.admitted() < before.length()
                ? Math.min(pace.allowance(), room(sale, lapsed, before.admittedScore()))
                : 0;
        Group group = wanted > 0 ? nextGroup(terms, before, clock, wanted) : Group.NOBODY;
        var news = new HashMap<String, Object>();
        long admittedScore = before.admittedScore();
        if (!group.places.isEmpty()) {
            admittedScore = group.places.getLast().score();
            news.put("turnEnd", Long.toString(beginTurns(terms, rules, clock, group)));
        }

        var after = new LineState(
                true,
                before.shuffled(),
                before.late(),
                before.admitted() + group.places.size(),
                admittedScore,
                lapsed,
                clock.millis(),
                beat,
                clock.steadySince(),
                running ? clock.offset() : before.toldOffset(),
                pace.after(group.present));
        if (!after.equals(before)) {
            table.move(sale.saleNo(), after);
        }
        if (!before.opened() || !publicPart(after).equals(publicPart(before))) {
            news.putAll(publicPart(after));
            ledger.append(sale, terms.now(), List.of(Change.of(Kind.LINE_MOVED, List.of(), List.of(), List.of(news))));
        }
        return !group.places.isEmpty() && group.present < wanted;
    }

    /** Turns are counted first: a claim in between then makes the room too small, and never too large. */
    private int room(SaleRef sale, long lapsedScore, long admittedScore) {
        int open = table.countWaiting(sale.saleNo(), lapsedScore, admittedScore);
        return freeUnits(sale) - open;
    }

    private int freeUnits(SaleRef sale) {
        return sales.units(sale).stream().mapToInt(ItemUnits::free).sum();
    }

    private Group nextGroup(Terms terms, LineState line, LineClock clock, int wanted) {
        List<LineMapper.Next> next = table.next(terms.saleNo(), line.admittedScore(), Math.min(PAGE, wanted + SPARE));
        if (next.isEmpty()) {
            return Group.NOBODY;
        }
        List<String> buyers = next.stream().map(LineMapper.Next::userId).toList();
        var gone = new HashSet<>(bars.against(terms, buyers).keySet());
        gone.addAll(sightings.away(terms.ref(), clock, buyers));
        var away = new ArrayList<String>();
        int reached = 0;
        int present = 0;
        while (reached < next.size() && present < wanted) {
            LineMapper.Next place = next.get(reached++);
            if (place.state() == Place.State.WAITING && gone.contains(place.userId())) {
                away.add(place.userId());
            } else if (place.state() == Place.State.WAITING) {
                present++;
            }
        }
        return new Group(next.subList(0, reached), away, present);
    }

    /** Returns when they end on the line's clock. Turns lapse in order, also after their length was shortened. */
    private long beginTurns(Terms terms, Rules rules, LineClock clock, Group group) {
        long end = Math.max(
                terms.now().plusSeconds(requireNonNull(rules.turnSeconds())).toEpochMilli() - clock.offset(),
                table.latestEnd(terms.saleNo()).orElse(0L));
        table.beginTurns(terms.saleNo(), group.places.getLast().score(), end, terms.now());
        if (!group.away.isEmpty()) {
            table.mark(
                    terms.saleNo(),
                    Literals.texts(group.away),
                    Literals.name(Place.State.WAITING),
                    Literals.name(Place.State.AWAY));
        }
        return end;
    }

    /** As text, since Redis's scripts would round the numbers when they write them. */
    private static Map<String, String> publicPart(LineState line) {
        return Map.of(
                "admitted",
                Integer.toString(line.admitted()),
                "admittedScore",
                Long.toString(line.admittedScore()),
                "lapsedScore",
                Long.toString(line.lapsedScore()),
                "clockOffset",
                Long.toString(line.toldOffset()));
    }
}
