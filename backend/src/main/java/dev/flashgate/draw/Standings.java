package dev.flashgate.draw;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.flashgate.draw.Standing.Reason;
import dev.flashgate.draw.Standing.State;
import dev.flashgate.eligibility.Bar;
import dev.flashgate.eligibility.Bars;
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
import java.util.List;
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
    private final Lists lists;
    private final Lines lines;
    private final Sales sales;
    private final Orders orders;
    private final Bars bars;

    Standings(DrawMapper table, Lists lists, Lines lines, Sales sales, Orders orders, Bars bars) {
        this.table = table;
        this.lists = lists;
        this.lines = lines;
        this.sales = sales;
        this.orders = orders;
        this.bars = bars;
    }

    /** The terms are read first: once a sale is over, no later read can find a new offer. */
    public Optional<Found> find(Terms terms, String buyer) {
        Draw draw = table.find(terms.saleNo()).orElseThrow(Draw::notADraw);
        if (terms.mode() == Mode.QUEUE) {
            return lines.placesOf(terms.ref(), List.of(buyer)).stream()
                    .findAny()
                    .map(place -> new Found(inLine(terms, draw, place), null, place.isLate() ? true : null));
        }
        Catalog catalog = sales.catalog(terms.ref());
        return table.entries(terms.saleNo(), Literals.texts(List.of(buyer))).stream()
                .findAny()
                .map(entry -> new Found(
                        inDraw(terms, draw, buyer),
                        catalog.hasChoice() ? catalog.goods(Wish.parse(entry.wish())) : null,
                        null));
    }

    private Standing inDraw(Terms terms, Draw draw, String buyer) {
        String ticket = draw.ticketOf(buyer);
        if (draw.step() != Draw.Step.RANKED) {
            return Standing.of(terms.isOver() ? State.LOST : State.ENTERED, ticket, null);
        }
        int rank = lists.rankOf(terms.ref(), draw, ticket);
        Optional<Long> order = rank <= draw.offered() ? orders.newestOf(terms.ref(), buyer) : Optional.empty();
        if (order.isPresent()) {
            return Standing.won(order.get(), ticket, rank);
        }
        // The list is final once entries close, so they need not wait for their rank to hear of that. A block can be
        // lifted.
        Optional<Bar> bar = table.passedOverFor(terms.saleNo(), buyer)
                .or(() -> Optional.ofNullable(
                                bars.against(terms, List.of(buyer)).get(buyer))
                        .filter(Bar.NOT_ELIGIBLE::equals));
        if (bar.isPresent()) {
            return Standing.lost(Reason.valueOf(bar.get().name()), ticket, rank);
        }
        Integer place = sales.catalog(terms.ref()).hasChoice() ? null : rank - draw.offered();
        return terms.isOver()
                ? Standing.of(State.LOST, ticket, rank)
                : new Standing(State.WAITING, ticket, rank, place, null, null);
    }

    /** A rank of the shuffle is missing for the seconds in which its list is written. */
    private Standing inLine(Terms terms, Draw draw, Place place) {
        String buyer = place.userId();
        String ticket = draw.ticketOf(buyer);
        LineState line = lines.find(terms.ref()).orElseThrow();

        if (!line.opened()) {
            return Standing.of(terms.isOver() ? State.LOST : State.ENTERED, ticket, null);
        }
        Integer rank = place.lateRank(line)
                .or(() -> Optional.of(draw)
                        .filter(it -> it.step() == Draw.Step.RANKED)
                        .map(it -> lists.rankOf(terms.ref(), it, ticket)))
                .orElse(null);
        if (place.state() == Place.State.USED) {
            return Standing.won(orders.newestOf(terms.ref(), buyer).orElseThrow(), ticket, rank);
        } else if (place.isSpent()) {
            return Standing.lost(place.state() == Place.State.LEFT ? Reason.LEFT : Reason.TURN_LAPSED, ticket, rank);
        } else if (terms.isOver() || place.turnBeganAt() != null) {
            return Standing.of(terms.isOver() ? State.LOST : State.ADMITTED, ticket, rank);
        }
        return new Standing(State.WAITING, ticket, rank, rank == null ? null : rank - line.admitted(), null, null);
    }
}
