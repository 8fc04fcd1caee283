package dev.flashgate.sale;

import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Replicas;
import dev.flashgate.platform.Transactions;
import dev.flashgate.web.Fields;
import dev.flashgate.web.Paging;
import dev.flashgate.web.Problem;
import jakarta.servlet.http.HttpServletRequest;
import java.io.InputStream;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Gatherers;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** The operator's calls that create, show and steer a sale. */
@RestController
@RequestMapping("/admin/sales")
class SaleController {
    private static final int SALES_PER_QUERY = 500;

    private final Sales sales;
    private final SaleMapper table;
    private final Creation creation;
    private final OperatorLog log;
    private final Transactions transactions;
    private final Replicas replicas;

    SaleController(
            Sales sales,
            SaleMapper table,
            Creation creation,
            OperatorLog log,
            Transactions transactions,
            Replicas replicas) {
        this.replicas = replicas;
        this.sales = sales;
        this.table = table;
        this.creation = creation;
        this.log = log;
        this.transactions = transactions;
    }

    @PostMapping
    ResponseEntity<SaleReport> create(InputStream body) {
        Fields fields = Fields.read(body, SaleInput.ALL);
        SaleRef created = transactions.call(() -> creation.create(fields.asSent()));
        return ResponseEntity.created(URI.create("/admin/sales/" + created.id()))
                .body(sales.report(created));
    }

    @GetMapping
    List<SaleReport> list(
            @RequestParam(required = false) @Nullable String after,
            @RequestParam(defaultValue = Paging.DEFAULT_LIMIT) int limit,
            HttpServletRequest request) {
        int most = request.getParameter("limit") == null ? Integer.MAX_VALUE : Paging.checked(limit);
        return replicas.read(() -> {
            int before =
                    after == null ? Integer.MAX_VALUE : table.numberOf(after).orElseThrow(Problem::noSuchSale);
            return table.newest(before, most).stream()
                    .gather(Gatherers.windowFixed(SALES_PER_QUERY))
                    .flatMap(some -> sales.reports(some).stream())
                    .toList();
        });
    }

    @GetMapping("/{id}")
    SaleReport show(@PathVariable String id) {
        SaleRef sale = sales.require(id);
        return replicas.read(() -> sales.report(sale));
    }

    @PostMapping("/{id}/{action:pause|resume}")
    SaleReport pauseOrResume(@PathVariable String id, @PathVariable String action) {
        return change(id, action, terms -> {
            terms.requireNotOver();
            table.setPaused(terms.saleNo(), action.equals("pause"));
        });
    }

    @PostMapping("/{id}/end")
    SaleReport end(@PathVariable String id) {
        return change(id, "end", terms -> {
            if (!terms.isOver()) {
                table.end(terms.saleNo(), terms.now());
            }
        });
    }

    private SaleReport change(String id, String action, Consumer<Terms> update) {
        SaleRef sale = sales.require(id);
        return transactions.call(() -> {
            update.accept(sales.lockExisting(sale));
            log.record(sale, action, Map.of());
            sales.recordDefinition(sale);
            return sales.report(sale);
        });
    }
}
