package dev.flashgate.sheet;

import dev.flashgate.csv.CsvFile;
import dev.flashgate.csv.Uploads;
import dev.flashgate.platform.Transactions;
import dev.flashgate.sale.Creation;
import dev.flashgate.sale.Sales;
import dev.flashgate.web.Flaw;
import dev.flashgate.web.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.node.ObjectNode;

/** The operator's call that makes a file's sales. */
@RestController
class ImportController {
    record Receipt(boolean dryRun, int created, int unchanged, List<ObjectNode> sales) {}

    private static final int UPLOADS_AT_ONCE = 2;
    private static final int MAX_MEGABYTES = 32;
    private static final Duration MAX_ARRIVAL = Duration.ofMinutes(10);

    private final Uploads uploads = new Uploads(UPLOADS_AT_ONCE, MAX_MEGABYTES, MAX_ARRIVAL);
    private final Sales sales;
    private final Creation creation;
    private final Transactions transactions;

    ImportController(Sales sales, Creation creation, Transactions transactions) {
        this.sales = sales;
        this.creation = creation;
        this.transactions = transactions;
    }

    /** If another call takes one of the ids after the check, the transaction fails with sale_exists and makes none. */
    @PostMapping("/admin/imports")
    Receipt importSales(
            @RequestParam(defaultValue = "") String zone,
            @RequestParam(defaultValue = "false") boolean dryRun,
            InputStream body)
            throws IOException {
        return uploads.receive(body, bytes -> {
            List<Sheet.Entry> entries = Sheet.read(
                    new CsvFile(bytes), zoneOf(zone), id -> sales.existing(id).map(creation::fieldsOf));
            List<Sheet.Entry> fresh =
                    entries.stream().filter(entry -> !entry.exists()).toList();
            if (!dryRun) {
                transactions.run(() -> fresh.forEach(entry -> creation.create(entry.given())));
            }
            return new Receipt(
                    dryRun,
                    fresh.size(),
                    entries.size() - fresh.size(),
                    entries.stream().map(ImportController::shown).toList());
        });
    }

    private static ObjectNode shown(Sheet.Entry entry) {
        return entry.complete().put("line", entry.line()).put("outcome", entry.exists() ? "unchanged" : "new");
    }

    private static @Nullable ZoneId zoneOf(String name) {
        try {
            return name.isEmpty() ? null : ZoneId.of(name);
        } catch (DateTimeException _) {
            throw Problem.invalid("zone", Flaw.NOT_A_ZONE);
        }
    }
}
