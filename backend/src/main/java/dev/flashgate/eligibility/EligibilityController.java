package dev.flashgate.eligibility;

import dev.flashgate.ledger.SaleRef;
import dev.flashgate.sale.Sales;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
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
    record Receipt(int buyers, int repeats, @Nullable String column) {}

    private final Eligibility eligibility;
    private final Sales sales;

    EligibilityController(Eligibility eligibility, Sales sales) {
        this.eligibility = eligibility;
        this.sales = sales;
    }

    /** The whole file is checked before any of it is stored. */
    @PutMapping
    Receipt upload(@PathVariable String id, @RequestParam(required = false) @Nullable String column, InputStream body)
            throws IOException {
        SaleRef sale = sales.require(id);
        Path file = Files.createTempFile("flashgate-list", "");
        try {
            try (OutputStream copy = Files.newOutputStream(file)) {
                body.transferTo(copy);
            }
            var sheet = new Sheet(file, column);
            int rows;
            try (Stream<Sheet.Cell> cells = sheet.cells()) {
                rows = IdCheck.count(cells, sheet.heading() != null);
            }
            try (Stream<Sheet.Cell> cells = sheet.cells()) {
                int buyers = eligibility.replace(sale, cells.map(Sheet.Cell::text));
                return new Receipt(buyers, rows - buyers, sheet.heading());
            }
        } finally {
            Files.delete(file);
        }
    }

    @DeleteMapping
    Receipt remove(@PathVariable String id) {
        return new Receipt(eligibility.replace(sales.require(id), Stream.empty()), 0, null);
    }
}
