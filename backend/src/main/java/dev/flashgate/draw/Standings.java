package dev.flashgate.draw;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.flashgate.draw.Standing.Reason;
import dev.flashgate.draw.Standing.State;
import dev.flashgate.eligibility.Eligibility;
import dev.flashgate.ledger.Wish;
import dev.flashgate.line.LineState;
import dev.flashgate.line.Lines;
import dev.flashgate.line.Place;
import dev.flashgate.order.Orders;
import dev.flashgate.platform.Literals;
import dev.flashgate.sale.Catalog;
import dev.flashgate.sale.Goods;
import dev.flashgate.sale.Mode;
import dev.flashgate.sale.Sales;
import dev.flashgate.sale.Terms;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Works out where an entrant stands. For a line, the edge's standing.lua does that too while Redis has the sale. */
@Component
public class Standings {
    /** With what the entry asks for, if entries can differ, and whether a place in a line is behind the shuffle. */
    public record Found(
            @JsonUnwrapped Standing standing,
            @JsonUnwrapped @Nullable Goods goods,
            @Nullable Boolean late) {}

    private final DrawMapper table;
    private final Ranks ranks;
    private final Lines lines;
    private final Sales sales;
    private final Orders orders;
    private final Eligibility eligibility;

    Standings(DrawMapper table, Ranks ranks, Lines lines, Sales sales, Orders orders, Eligibility eligibility) {
        this.table = table;
        this.ranks = ranks;
        this.lines = lines;
        this.sales = sales;
        this.orders = orders;
        this.eligibility = eligibility;
    }

    public Optional<Found> find(Terms terms, String buyer) {
        return Optional.ofNullable(find(terms, List.of(buyer)).get(buyer));
    }

    /** For those who have entered. The terms are read first: once a sale is over, no later read can find a new offer. */
    Map<String, Found> find(Terms terms, List<String> buyers) {
        Draw draw = table.find(terms.saleNo()).orElseThrow(Draw::notADraw);
        return terms.mode() == Mode.QUEUE ? inLine(terms, draw, buyers) : inDraw(terms, draw, buyers);
    }

    private Map<String, Found> inDraw(Terms terms, Draw draw, List<String> buyers) {
        Catalog catalog = sales.catalog(terms.ref());
        List<DrawMapper.Choice> entries = table.entries(terms.saleNo(), Literals.texts(buyers));
        Map<String, Standing> standings = HashMap.newHashMap(entries.size());
        entries.forEach(entry -> standings.put(entry.userId(), unserved(terms, draw, catalog, entry.userId())));
        if (draw.step() == Draw.Step.RANKED && !entries.isEmpty()) {
            addResults(terms, draw, standings);
        }
        return entries.stream()
                .collect(toMap(
                        DrawMapper.Choice::userId,
                        entry -> new Found(
                                requireNonNull(standings.get(entry.userId())),
                                catalog.hasChoice() ? catalog.goods(Wish.parse(entry.wish())) : null,
                                null)));
    }

    private Standing unserved(Terms terms, Draw draw, Catalog catalog, String buyer) {
        String ticket = draw.ticketOf(buyer);
        if (draw.step() != Draw.Step.RANKED) {
            return Standing.of(terms.isOver() ? State.LOST : State.ENTERED, ticket, null);
        }
        int rank = ranks.of(terms.ref(), draw, ticket);
        return terms.isOver()
                ? Standing.of(State.LOST, ticket, rank)
                : new Standing(
                        State.WAITING, ticket, rank, catalog.hasChoice() ? null : rank - draw.offered(), null, null);
    }

    private void addResults(Terms terms, Draw draw, Map<String, Standing> standings) {
        // The list is final once entries close, so nobody need wait for their rank to hear of that. A block can be
        // lifted.
        eligibility
                .outsiders(terms, List.copyOf(standings.keySet()))
                .forEach(buyer -> standings.computeIfPresent(buyer, (_, it) -> it.lost(Reason.NOT_ELIGIBLE)));
        List<String> offered = standings.entrySet().stream()
                .filter(entrant -> requireNonNull(entrant.getValue().rank()) <= draw.offered())
                .map(Map.Entry::getKey)
                .toList();
        if (!offered.isEmpty() && draw.passedOver() > 0) {
            table.passedOver(terms.saleNo(), Literals.texts(offered))
                    .forEach(passed -> standings.computeIfPresent(
                            passed.userId(),
                            (_, it) -> it.lost(Reason.valueOf(passed.reason().name()))));
        }
        orders.newestOf(terms.ref(), offered)
                .forEach((buyer, orderId) -> standings.computeIfPresent(buyer, (_, it) -> it.won(orderId)));
    }

    private Map<String, Found> inLine(Terms terms, Draw draw, List<String> buyers) {
        List<Place> places = lines.placesOf(terms.ref(), buyers);
        if (places.isEmpty()) {
            return Map.of();
        }
        LineState line = lines.find(terms.ref()).orElseThrow();
        Map<String, Long> orderIds = orders.newestOf(
                terms.ref(),
                places.stream()
                        .filter(place -> place.state() == Place.State.USED)
                        .map(Place::userId)
                        .toList());
        return places.stream()
                .collect(toMap(
                        Place::userId,
                        place -> new Found(
                                standingOf(place, terms, draw, line, orderIds.get(place.userId())),
                                null,
                                place.isLate() ? true : null)));
    }

    /** A rank of the shuffle is missing for the seconds in which its list is written. */
    private Standing standingOf(Place place, Terms terms, Draw draw, LineState line, @Nullable Long orderId) {
        String ticket = draw.ticketOf(place.userId());
        if (!line.opened()) {
            return Standing.of(terms.isOver() ? State.LOST : State.ENTERED, ticket, null);
        }
        Integer rank = place.lateRank(line)
                .or(() -> Optional.of(draw)
                        .filter(it -> it.step() == Draw.Step.RANKED)
                        .map(it -> ranks.of(terms.ref(), it, ticket)))
                .orElse(null);
        var waiting =
                new Standing(State.WAITING, ticket, rank, rank == null ? null : rank - line.admitted(), null, null);
        if (orderId != null) {
            return waiting.won(orderId);
        } else if (place.isSpent()) {
            return waiting.lost(place.state() == Place.State.LEFT ? Reason.LEFT : Reason.TURN_LAPSED);
        } else if (terms.isOver() || place.turnBeganAt() != null) {
            return Standing.of(terms.isOver() ? State.LOST : State.ADMITTED, ticket, rank);
        }
        return waiting;
    }
}
