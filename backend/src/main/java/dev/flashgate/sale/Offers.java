package dev.flashgate.sale;

import dev.flashgate.ledger.SaleRef;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;

/** Reads and stores what a sale offers. The caller holds the sale's lock. */
@Component
class Offers {
    private final SaleMapper table;

    Offers(SaleMapper table) {
        this.table = table;
    }

    Offer of(Terms terms) {
        return new Offer(
                terms.price(),
                terms.currency(),
                table.itemsAsGiven(terms.saleNo()),
                table.maxPerBuyer(terms.saleNo()),
                terms.holdSeconds(),
                terms.graceSeconds());
    }

    /** For a sale that has no units. They are made afterwards. */
    void replace(SaleRef sale, Offer offer) {
        table.startOver(sale.saleNo(), offer.stock());
        amend(sale, offer);
    }

    /** For a sale whose units stay as they are. */
    void amend(SaleRef sale, Offer offer) {
        table.setOffer(sale.saleNo(), offer);
        table.putItems(sale.saleNo(), offer.items());
        IntStream.rangeClosed(2, offer.maxPerBuyer()).forEach(partNo -> table.allowPart(sale.saleNo(), partNo));
    }
}
