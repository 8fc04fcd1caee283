package dev.flashgate.draw;

import dev.flashgate.ledger.SaleRef;
import dev.flashgate.line.Lines;
import dev.flashgate.platform.Replicas;
import dev.flashgate.platform.Transactions;
import dev.flashgate.sale.OperatorLog;
import dev.flashgate.sale.Sales;
import dev.flashgate.sale.Terms;
import dev.flashgate.web.Fields;
import dev.flashgate.web.Flaw;
import dev.flashgate.web.Problem;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/** A draw's public record, and the operator's call that gives it its beacon value. */
@RestController
class DrawController {
    private final DrawMapper table;
    private final Sales sales;
    private final Lines lines;
    private final OperatorLog log;
    private final Transactions transactions;
    private final Replicas replicas;

    DrawController(
            DrawMapper table, Sales sales, Lines lines, OperatorLog log, Transactions transactions, Replicas replicas) {
        this.table = table;
        this.sales = sales;
        this.lines = lines;
        this.log = log;
        this.transactions = transactions;
        this.replicas = replicas;
    }

    @GetMapping({"/api/sales/{id}/draw", "/admin/sales/{id}/draw"})
    DrawView show(@PathVariable String id) {
        SaleRef sale = sales.require(id);
        return replicas.read(() -> view(sale));
    }

    /** Taken only once the tickets are published, so that nobody can add one that suits the value. */
    @PostMapping("/admin/sales/{id}/draw/beacon")
    DrawView setBeaconValue(@PathVariable String id, InputStream body) {
        SaleRef sale = sales.require(id);
        String value = Fields.read(body, List.of("value")).text("value", 1, 500).strip();
        if (!value.matches("[ -~]+")) {
            throw Problem.invalid("value", Flaw.NOT_ASCII);
        }
        require(sale);
        return transactions.call(() -> {
            Terms terms = sales.share(sale);
            Draw draw = table.lock(sale.saleNo());
            if (draw.awaitsBeacon()) {
                terms.requireNotOver();
                table.setBeaconValue(sale.saleNo(), value);
                log.record(sale, "beacon", Map.of("value", value));
            } else if (!value.equals(draw.beaconValue())) {
                throw new Problem(
                        409,
                        "not_awaiting_beacon",
                        "A draw takes one value, if it named a beacon, once its tickets are published.");
            }
            return view(sale);
        });
    }

    private DrawView view(SaleRef sale) {
        return DrawView.of(sales.terms(sale), sales.catalog(sale), require(sale), lines.find(sale));
    }

    private Draw require(SaleRef sale) {
        return table.find(sale.saleNo()).orElseThrow(Draw::notADraw);
    }
}
