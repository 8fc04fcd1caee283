package dev.flashgate.draw;

import dev.flashgate.ledger.Change;
import dev.flashgate.ledger.Kind;
import dev.flashgate.ledger.Ledger;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.line.Lines;
import dev.flashgate.platform.Replicas;
import dev.flashgate.platform.Transactions;
import dev.flashgate.sale.Mode;
import dev.flashgate.sale.Sales;
import dev.flashgate.sale.Terms;
import dev.flashgate.web.Caller;
import dev.flashgate.web.Problem;
import java.util.List;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** An entrant's calls about their own entry. */
@RestController
@RequestMapping("/api/sales/{id}/entries/mine")
class StandingController {
    private final Standings standings;
    private final Lines lines;
    private final Sales sales;
    private final Ledger ledger;
    private final Replicas replicas;
    private final Transactions transactions;

    StandingController(
            Standings standings,
            Lines lines,
            Sales sales,
            Ledger ledger,
            Replicas replicas,
            Transactions transactions) {
        this.standings = standings;
        this.lines = lines;
        this.sales = sales;
        this.ledger = ledger;
        this.replicas = replicas;
        this.transactions = transactions;
    }

    @GetMapping
    Standings.Found show(@PathVariable String id, @RequestHeader(Caller.HEADER) Caller buyer) {
        SaleRef sale = sales.require(id);
        return replicas.read(() -> require(sales.terms(sale), buyer));
    }

    /** Gives up a place in a line, so that its turn passes on at once. */
    @DeleteMapping
    Standings.Found leave(@PathVariable String id, @RequestHeader(Caller.HEADER) Caller buyer) {
        SaleRef sale = sales.require(id);
        return transactions.call(() -> {
            Terms terms = sales.share(sale);
            if (terms.mode() != Mode.QUEUE) {
                throw new Problem(409, "not_a_queue", "This sale has no line.");
            }
            Standing.State state = require(terms, buyer).standing().state();
            if (state == Standing.State.ENTERED) {
                throw new Problem(409, "not_started", "A place can be given up once the line has opened.");
            } else if (state != Standing.State.LOST && lines.leave(sale, buyer.id())) {
                ledger.append(
                        sale, terms.now(), List.of(Change.of(Kind.LEFT, List.of(), List.of(buyer.id()), List.of())));
            }
            return require(terms, buyer);
        });
    }

    private Standings.Found require(Terms terms, Caller buyer) {
        return standings
                .find(terms, buyer.id())
                .orElseThrow(() -> new Problem(404, "no_such_entry", "This buyer has not entered."));
    }
}
