package dev.flashgate.stock;

import dev.flashgate.ledger.SaleRef;
import dev.flashgate.sale.Sale;
import dev.flashgate.sale.SaleReport;
import dev.flashgate.sale.Sales;
import dev.flashgate.web.Fields;
import dev.flashgate.web.Flaw;
import dev.flashgate.web.Problem;
import java.io.InputStream;
import java.util.List;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;

/** The operator's call that adds or withdraws stock. */
@RestController
class StockController {
    private final Sales sales;
    private final StockChanges changes;

    StockController(Sales sales, StockChanges changes) {
        this.sales = sales;
        this.changes = changes;
    }

    @PostMapping("/admin/sales/{id}/stock")
    SaleReport change(
            @PathVariable String id,
            @RequestHeader(name = "Idempotency-Key", defaultValue = "") String key,
            InputStream body) {
        SaleRef sale = sales.require(id);
        if (!key.matches("[ -~]{1,255}")) {
            throw Problem.invalid("Idempotency-Key", Flaw.NO_IDEMPOTENCY_KEY);
        }
        Fields fields = Fields.read(body, List.of("delta", "item"));
        int delta = (int) fields.integer("delta", -Sale.MAX_STOCK, Sale.MAX_STOCK);
        if (delta == 0) {
            throw Problem.invalid("delta", Flaw.ZERO);
        }
        return changes.apply(sale, key, fields.has("item") ? fields.text("item", 1, 64) : null, delta);
    }
}
