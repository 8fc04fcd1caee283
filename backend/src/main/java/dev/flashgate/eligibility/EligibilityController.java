package dev.flashgate.eligibility;

import dev.flashgate.csv.Uploads;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.sale.Sales;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** The operator's calls that set and remove a sale's list. */
@RestController
@RequestMapping("/admin/sales/{id}/eligibility")
class EligibilityController {
    record Removal(int buyers, int repeats) {}

    private static final int UPLOADS_AT_ONCE = 4;
    private static final int MAX_MEGABYTES = 256;
    private static final Duration MAX_ARRIVAL = Duration.ofMinutes(30);

    private final Uploads uploads = new Uploads(UPLOADS_AT_ONCE, MAX_MEGABYTES, MAX_ARRIVAL);
    private final Eligibility eligibility;
    private final Sales sales;

    EligibilityController(Eligibility eligibility, Sales sales) {
        this.eligibility = eligibility;
        this.sales = sales;
    }

    /** The whole file is checked before any of it is stored. */
    @PutMapping
    Receipt upload(
            @PathVariable String id,
            @RequestParam(required = false) @Nullable String column,
            @RequestParam(defaultValue = "false") boolean dryRun,
            InputStream body)
            throws IOException {
        SaleRef sale = sales.require(id);
        return uploads.receive(body, bytes -> {
            var file = new IdFile(bytes, column);
            IdCheck.Findings found = file.check();
            int buyers = dryRun ? eligibility.preview(sale, file.ids()) : eligibility.replace(sale, file.ids());
            return Receipt.of(dryRun, buyers, found, found.sample());
        });
    }

    @DeleteMapping
    Removal remove(@PathVariable String id) {
        return new Removal(eligibility.replace(sales.require(id), Stream.empty()), 0);
    }
}
