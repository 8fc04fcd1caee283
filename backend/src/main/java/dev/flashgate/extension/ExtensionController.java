package dev.flashgate.extension;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.outage.Outages;
import dev.flashgate.platform.Transactions;
import dev.flashgate.sale.OperatorLog;
import dev.flashgate.sale.SaleReport;
import dev.flashgate.sale.Sales;
import dev.flashgate.sale.Terms;
import dev.flashgate.web.Fields;
import dev.flashgate.web.Flaw;
import dev.flashgate.web.Problem;
import java.io.InputStream;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** The operator's calls that move the deadline of a sale's holds. */
@RestController
@RequestMapping("/admin/sales/{id}")
class ExtensionController {
    private static final Duration MAX_EXTENSION = Duration.ofDays(30);

    record Extended(@JsonUnwrapped SaleReport sale, int extended) {}

    record Shortened(@JsonUnwrapped SaleReport sale, int shortened) {}

    private final Sales sales;
    private final MovedHolds movedHolds;
    private final Outages outages;
    private final OperatorLog log;
    private final Transactions transactions;

    ExtensionController(
            Sales sales, MovedHolds movedHolds, Outages outages, OperatorLog log, Transactions transactions) {
        this.sales = sales;
        this.movedHolds = movedHolds;
        this.outages = outages;
        this.log = log;
        this.transactions = transactions;
    }

    /** Takes an instant and not a length, so that sending it twice extends once. */
    @PostMapping("/extend-holds")
    Extended extend(@PathVariable String id, InputStream body) {
        Fields fields = Fields.read(body, List.of("until"));
        Instant until = fields.time("until");
        SaleRef sale = sales.require(id);
        int moved = move(sale, terms -> {
            if (until.isBefore(terms.now()) || until.isAfter(terms.now().plus(MAX_EXTENSION))) {
                throw Problem.invalid("until", Flaw.NOT_SOON, MAX_EXTENSION.toDays());
            }
            if (terms.holdsUntil() == null || until.isAfter(terms.holdsUntil())) {
                log.record(sale, "extend-holds", fields.asSent());
                sales.extendHolds(sale, until);
            }
        });
        return new Extended(sales.report(sale), moved);
    }

    /** Buyers have been shown the later deadline, so they keep as long as a new hold would give them. */
    @PostMapping("/shorten-holds")
    Shortened shorten(@PathVariable String id) {
        SaleRef sale = sales.require(id);
        int moved = move(sale, terms -> {
            Instant until = terms.now().plusSeconds(terms.holdSeconds());
            if (until.isBefore(endOfExtension(terms))) {
                log.record(sale, "shorten-holds", Map.of("until", until));
                sales.replaceExtension(terms, until);
            }
        });
        return new Shortened(sales.report(sale), moved);
    }

    /** With what outages have added: the deadline of a hold whose own time ran out long ago. */
    private Instant endOfExtension(Terms terms) {
        return outages.now().dueAt(terms, Instant.EPOCH, terms.holdsUntil()).minusSeconds(terms.graceSeconds());
    }

    /** The holds are counted after the commit, since buyers wait while the sale is locked. */
    private int move(SaleRef sale, Consumer<Terms> change) {
        return movedHolds.count(transactions.call(() -> {
            Terms before = sales.lockExisting(sale);
            change.accept(before);
            return movedHolds.note(before, sales.terms(sale));
        }));
    }
}
