package dev.flashgate.sale;

import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Transactions;
import dev.flashgate.web.Fields;
import dev.flashgate.web.Problem;
import java.io.InputStream;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/**
 * Edits and deletes sales. The sale's lock decides against a racing click: either the click has its order first, and the
 * offer is final, or it meets the corrected sale.
 */
@RestController
@RequestMapping("/admin/sales/{id}")
class CorrectionController {
    private final Sales sales;
    private final SaleMapper table;
    private final Offers offers;
    private final OperatorLog log;
    private final Transactions transactions;
    private final ApplicationEventPublisher events;

    CorrectionController(
            Sales sales,
            SaleMapper table,
            Offers offers,
            OperatorLog log,
            Transactions transactions,
            ApplicationEventPublisher events) {
        this.sales = sales;
        this.table = table;
        this.offers = offers;
        this.log = log;
        this.transactions = transactions;
        this.events = events;
    }

    @PatchMapping
    SaleReport edit(@PathVariable String id, InputStream body) {
        Edit edit = Edit.read(body);
        Fields fields = edit.changes();
        SaleRef sale = sales.require(id);
        return inSteps(sale, terms -> {
            edit.requireNoClash(() -> sales.report(sale));
            Listing listing = SaleInput.listing(fields, sales.listing(sale));
            SaleInput.Window window = SaleInput.window(fields, terms);
            Rules rules = sales.rules(sale).edited(fields, terms.mode());
            if (!correctOffer(terms, fields)) {
                return Optional.empty();
            }
            table.edit(sale.saleNo(), listing, window);
            if (terms.mode() != Mode.DRAW
                    && !terms.hasEnded()
                    && window.endsAt().isBefore(terms.now())) {
                // It has been selling until now, whatever its end says.
                table.end(sale.saleNo(), terms.now());
            }
            table.setRules(sale.saleNo(), rules);
            log.record(sale, "edit", fields.asSent());
            sales.recordDefinition(sale);
            return Optional.of(sales.report(sale));
        });
    }

    @DeleteMapping
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void delete(@PathVariable String id) {
        SaleRef sale = sales.require(id);
        inSteps(sale, terms -> {
            requireNotTakenUp(sale, "be deleted. End it instead.");
            if (!unstock(terms)) {
                return Optional.empty();
            }
            table.markDeleted(sale.saleNo());
            log.record(sale, "delete", Map.of());
            sales.recordDefinition(sale);
            events.publishEvent(new Deleted(terms));
            return Optional.of(sale);
        });
    }

    /** Millions of rows do not go in one transaction. After a crash between two steps, the old units are made again. */
    private <T> T inSteps(SaleRef sale, Function<Terms, Optional<T>> step) {
        Optional<T> result;
        do {
            result = transactions.call(() -> step.apply(sales.lockExisting(sale)));
        } while (result.isEmpty());
        return result.get();
    }

    /** Says whether it is done. */
    private boolean correctOffer(Terms terms, Fields fields) {
        Offer old = offers.of(terms);
        Offer offer = Offer.read(fields, terms.mode(), old);
        if (offer.equals(old)) {
            return true;
        }
        requireNotTakenUp(terms.ref(), "change its prices, items, limit or hold times.");
        terms.requireNotEnded();
        if (offer.hasUnitsOf(old)) {
            offers.amend(terms.ref(), offer);
        } else if (unstock(terms)) {
            offers.replace(terms.ref(), offer);
        } else {
            return false;
        }
        return true;
    }

    /** Says whether the last row is gone. */
    private boolean unstock(Terms terms) {
        events.publishEvent(new Unstocking(terms));
        return sales.units(terms.ref()).stream().allMatch(item -> item.free() == 0);
    }

    private void requireNotTakenUp(SaleRef sale, String what) {
        if (table.isTakenUp(sale.saleNo())) {
            throw new Problem(409, "taken_up", "The sale has had an order or an entry, so it cannot " + what);
        }
    }
}
