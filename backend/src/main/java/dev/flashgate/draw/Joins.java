package dev.flashgate.draw;

import dev.flashgate.claim.ClaimRows;
import dev.flashgate.ledger.Change;
import dev.flashgate.ledger.Kind;
import dev.flashgate.ledger.Ledger;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.line.LineState;
import dev.flashgate.line.Lines;
import dev.flashgate.line.Place;
import dev.flashgate.platform.Digests;
import dev.flashgate.platform.Literals;
import dev.flashgate.sale.Terms;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Stores a batch of entries in a queue: in the shuffle until the opening, and from then on at the back. */
@Component
class Joins {
    private final DrawMapper table;
    private final Secrets secrets;
    private final Lines lines;
    private final ClaimRows claims;
    private final Ledger ledger;

    Joins(DrawMapper table, Secrets secrets, Lines lines, ClaimRows claims, Ledger ledger) {
        this.table = table;
        this.secrets = secrets;
        this.lines = lines;
        this.claims = claims;
        this.ledger = ledger;
    }

    /**
     * Adds to the outcomes, which have those who are refused already, and returns them.
     *
     * @param trusting that nobody has joined before; if one has, it fails with a duplicate key
     */
    Map<String, String> store(Terms terms, List<String> buyers, Map<String, String> outcomes, boolean trusting) {
        LineState line = lines.lock(terms.ref());
        if (!trusting || line.length() + buyers.size() > Lines.CAP) {
            stillIn(terms.ref(), buyers).forEach(buyer -> outcomes.putIfAbsent(buyer, Entries.ALREADY_ENTERED));
        }
        List<String> newcomers = buyers.stream()
                .filter(buyer -> !outcomes.containsKey(buyer))
                .limit(Math.max(0, Lines.CAP - line.length()))
                // MySQL inserts sorted keys faster, and only latecomers have an order to keep.
                .sorted(isLate(terms, line) ? (_, _) -> 0 : Comparator.naturalOrder())
                .toList();
        if (!newcomers.isEmpty()) {
            Iterator<String> ticket = place(terms, line, newcomers, trusting).iterator();
            newcomers.forEach(buyer -> outcomes.put(buyer, "entered:" + ticket.next()));
        }
        buyers.forEach(buyer -> outcomes.putIfAbsent(buyer, "line_full"));
        return outcomes;
    }

    /** Whoever has spent their place and has no order may join again. */
    private Stream<String> stillIn(SaleRef sale, List<String> buyers) {
        return Stream.concat(
                lines.placesOf(sale, buyers).stream()
                        .filter(place -> !place.isSpent())
                        .map(Place::userId),
                claims.liveOrders(sale, buyers).keySet().stream());
    }

    private static boolean isLate(Terms terms, LineState line) {
        return line.opened() || terms.hasStarted();
    }

    /** Returns their tickets. */
    private List<String> place(Terms terms, LineState line, List<String> buyers, boolean allNew) {
        SaleRef sale = terms.ref();
        Draw draw = secrets.of(sale);
        boolean late = isLate(terms, line);
        List<String> tickets = buyers.stream().map(draw::ticketOf).toList();
        List<Long> scores = late
                ? lines.append(sale, line, buyers)
                : lines.shuffleIn(
                        sale,
                        buyers,
                        tickets.stream()
                                .map(ticket -> Digests.of("SHA-256", draw.scorePrefix() + ticket))
                                .toList());
        Literals rows = Literals.rows(
                IntStream.range(0, buyers.size()).boxed().toList(),
                (row, i) -> row.number(sale.saleNo())
                        .text(buyers.get(i))
                        .text(tickets.get(i))
                        .number(scores.get(i))
                        .number(late ? 1 : 0));
        if (allNew || !late) {
            table.join(sale.saleNo(), rows, late ? 0 : buyers.size());
        } else {
            table.joinAgain(rows);
        }
        Map<String, Object> details = Map.of(
                "scores", scores.stream().map(String::valueOf).toList(), "late", late, "ticketKey", draw.ticketKey());
        ledger.append(sale, terms.now(), List.of(Change.of(Kind.JOINED, List.of(), buyers, List.of(details))));
        return tickets;
    }
}
