package dev.flashgate.draw;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.flashgate.eligibility.Eligibility;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.ledger.Wish;
import dev.flashgate.order.Orders;
import dev.flashgate.platform.Literals;
import dev.flashgate.platform.Replicas;
import dev.flashgate.sale.Catalog;
import dev.flashgate.sale.Goods;
import dev.flashgate.sale.Sales;
import dev.flashgate.sale.Terms;
import dev.flashgate.web.Caller;
import dev.flashgate.web.Problem;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;

/** Tells an entrant where they stand. */
@RestController
class Standings {
    enum State {
        ENTERED,
        WON,
        WAITING,
        LOST
    }

    enum Reason {
        NOT_ELIGIBLE
    }

    /** The place counts from the next unit that comes back. There is none where entries wait for different things. */
    record Standing(
            State state,
            String ticket,
            @Nullable Integer rank,
            @Nullable Integer place,
            @Nullable String orderId,
            @Nullable Reason reason) {}

    /** With what the entry asks for, if entries can differ. */
    record Answer(
            @JsonUnwrapped Standing standing,
            @JsonUnwrapped @Nullable Goods goods) {}

    private final DrawMapper table;
    private final Lists lists;
    private final Sales sales;
    private final Orders orders;
    private final Eligibility eligibility;
    private final Replicas replicas;

    Standings(DrawMapper table, Lists lists, Sales sales, Orders orders, Eligibility eligibility, Replicas replicas) {
        this.table = table;
        this.lists = lists;
        this.sales = sales;
        this.orders = orders;
        this.eligibility = eligibility;
        this.replicas = replicas;
    }

    @GetMapping("/api/sales/{id}/entries/mine")
    Answer mine(@PathVariable String id, @RequestHeader(Caller.HEADER) Caller buyer) {
        SaleRef sale = sales.require(id);
        // The terms are read first: once a sale is over, no later read can find a new offer.
        return replicas.read(() -> answer(sales.terms(sale), buyer.id()));
    }

    private Answer answer(Terms terms, String buyer) {
        Draw draw = table.find(terms.saleNo()).orElseThrow(Draw::notADraw);
        DrawMapper.Choice entry = table.entries(terms.saleNo(), Literals.texts(List.of(buyer))).stream()
                .findAny()
                .orElseThrow(() -> new Problem(404, "no_such_entry", "This buyer has not entered the draw."));
        Catalog catalog = sales.catalog(terms.ref());
        return new Answer(
                standing(terms, draw, buyer), catalog.hasChoice() ? catalog.goods(Wish.parse(entry.wish())) : null);
    }

    private Standing standing(Terms terms, Draw draw, String buyer) {
        String ticket = draw.ticketOf(buyer);
        if (draw.step() != Draw.Step.RANKED) {
            return new Standing(terms.isOver() ? State.LOST : State.ENTERED, ticket, null, null, null, null);
        }
        int rank = lists.rankOf(terms.ref(), draw, ticket);
        Optional<Long> order = rank <= draw.offered() ? orders.newestOf(terms.ref(), buyer) : Optional.empty();
        if (order.isPresent()) {
            return new Standing(State.WON, ticket, rank, null, order.get().toString(), null);
        } else if (!eligibility.outsiders(terms, List.of(buyer)).isEmpty()) {
            // The list is final once entries close, so they need not wait for their rank to hear this.
            return new Standing(State.LOST, ticket, rank, null, null, Reason.NOT_ELIGIBLE);
        }
        Integer place = sales.catalog(terms.ref()).hasChoice() ? null : rank - draw.offered();
        return terms.isOver()
                ? new Standing(State.LOST, ticket, rank, null, null, null)
                : new Standing(State.WAITING, ticket, rank, place, null, null);
    }
}
