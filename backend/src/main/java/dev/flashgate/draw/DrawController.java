package dev.flashgate.draw;

import dev.flashgate.ledger.SaleRef;
import dev.flashgate.order.Orders;
import dev.flashgate.platform.Replicas;
import dev.flashgate.platform.Transactions;
import dev.flashgate.sale.OperatorLog;
import dev.flashgate.sale.Sales;
import dev.flashgate.web.Caller;
import dev.flashgate.web.Fields;
import dev.flashgate.web.Problem;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;

/** What buyers, verifiers and the operator ask of a draw. */
@RestController
class DrawController {
    enum State {
        ENTERED,
        WON,
        WAITING,
        LOST
    }

    /** The place counts from the next unit that comes back. */
    record Standing(
            State state,
            String ticket,
            @Nullable Integer rank,
            @Nullable Integer place,
            @Nullable String orderId) {}

    private final DrawMapper table;
    private final Lists lists;
    private final Sales sales;
    private final Orders orders;
    private final OperatorLog log;
    private final Transactions transactions;
    private final Replicas replicas;

    DrawController(
            DrawMapper table,
            Lists lists,
            Sales sales,
            Orders orders,
            OperatorLog log,
            Transactions transactions,
            Replicas replicas) {
        this.table = table;
        this.lists = lists;
        this.sales = sales;
        this.orders = orders;
        this.log = log;
        this.transactions = transactions;
        this.replicas = replicas;
    }

    @GetMapping({"/api/sales/{id}/draw", "/admin/sales/{id}/draw"})
    DrawView show(@PathVariable String id) {
        SaleRef sale = sales.require(id);
        return replicas.read(() -> DrawView.of(sales.terms(sale), require(sale)));
    }

    @GetMapping("/api/sales/{id}/entries/mine")
    Standing mine(@PathVariable String id, @RequestHeader(Caller.HEADER) Caller buyer) {
        SaleRef sale = sales.require(id);
        return replicas.read(() -> {
            // Read first: once a sale is over, no later read can find a new offer.
            boolean over = sales.terms(sale).isOver();
            Draw draw = require(sale);
            if (!table.hasEntered(sale.saleNo(), buyer.id())) {
                throw new Problem(404, "no_such_entry", "This buyer has not entered the draw.");
            }
            String ticket = draw.ticketOf(buyer.id());
            if (draw.step() != Draw.Step.RANKED) {
                return new Standing(over ? State.LOST : State.ENTERED, ticket, null, null, null);
            }
            int rank = lists.rankOf(sale, draw, ticket);
            if (rank <= draw.offered()) {
                return new Standing(
                        State.WON,
                        ticket,
                        rank,
                        null,
                        orders.newestOf(sale, buyer.id()).orElseThrow().toString());
            }
            return new Standing(
                    over ? State.LOST : State.WAITING, ticket, rank, over ? null : rank - draw.offered(), null);
        });
    }

    /** Taken only once the tickets are published, so that nobody can add one that suits the value. */
    @PostMapping("/admin/sales/{id}/draw/beacon")
    DrawView setBeaconValue(@PathVariable String id, InputStream body) {
        SaleRef sale = sales.require(id);
        String value = Fields.read(body, List.of("value")).text("value", 1, 500).strip();
        if (!value.matches("[ -~]+")) {
            throw Problem.invalid("value", "must be printable ASCII");
        }
        require(sale);
        return transactions.call(() -> {
            Draw draw = table.lock(sale.saleNo());
            if (draw.awaitsBeacon()) {
                table.setBeaconValue(sale.saleNo(), value);
                log.record(sale, "beacon", Map.of("value", value));
            } else if (!value.equals(draw.beaconValue())) {
                throw new Problem(
                        409,
                        "not_awaiting_beacon",
                        "A draw takes one value, if it named a beacon, once its tickets are published.");
            }
            return DrawView.of(sales.terms(sale), require(sale));
        });
    }

    private Draw require(SaleRef sale) {
        return table.find(sale.saleNo()).orElseThrow(Draw::notADraw);
    }
}
