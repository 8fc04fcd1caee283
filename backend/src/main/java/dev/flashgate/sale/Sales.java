package dev.flashgate.sale;

import dev.flashgate.ledger.Ledger;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Literals;
import dev.flashgate.web.Problem;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Finds, reads and locks sales for the other features. Locks are taken in the order sale, orders, ledger. */
@Component
public class Sales {
    private record Revised(String revision, Terms terms) {}

    private final SaleMapper table;
    private final Ledger ledger;
    private final Map<String, SaleRef> knownRefs = new ConcurrentHashMap<>();
    private final Map<SaleRef, Revised> knownTerms = new ConcurrentHashMap<>();

    private final Map<SaleRef, Catalog> knownCatalogs = new ConcurrentHashMap<>();

    Sales(SaleMapper table, Ledger ledger) {
        this.table = table;
        this.ledger = ledger;
    }

    public Optional<SaleRef> find(String id) {
        SaleRef known = knownRefs.get(id);
        if (known != null) {
            return Optional.of(known);
        }
        Optional<SaleRef> found =
                table.refs(Literals.texts(List.of(id))).stream().findAny();
        found.ifPresent(sale -> knownRefs.put(id, sale));
        return found;
    }

    public SaleRef require(String id) {
        return find(id).orElseThrow(Problem::noSuchSale);
    }

    /** The sales that have a copy in Redis. */
    public List<SaleRef> live() {
        return table.live();
    }

    /** Live sales that ended at least this long ago and hold no unit. */
    public List<SaleRef> finishedFor(Duration time) {
        return table.finishedFor(time.toSeconds());
    }

    public Sale read(SaleRef sale) {
        return new Sale(terms(sale), table.listing(sale.saleNo()));
    }

    public Terms terms(SaleRef sale) {
        return table.terms(sale.saleNo());
    }

    /** It is read once, since it never changes. */
    public Catalog catalog(SaleRef sale) {
        Catalog known = knownCatalogs.get(sale);
        if (known == null) {
            known = new Catalog(table.maxPerBuyer(sale.saleNo()), table.items(sale.saleNo()));
            knownCatalogs.put(sale, known);
        }
        return known;
    }

    /** In the catalog's order. */
    public List<ItemUnits> units(SaleRef sale) {
        return table.units(sale.saleNo());
    }

    /** Keeps the terms from changing until this transaction ends. */
    public Terms share(SaleRef sale) {
        // Every batch comes through here, and one narrow column is much cheaper to fetch than the whole row.
        String[] row = table.shareRevisionAndClock(sale.saleNo()).split(" ", 2);
        Revised known = knownTerms.get(sale);
        if (known == null || !known.revision.equals(row[0])) {
            known = new Revised(row[0], terms(sale));
            knownTerms.put(sale, known);
        }
        return known.terms.at(Instant.ofEpochMilli(Long.parseLong(row[1])));
    }

    /** Waits for the sale's claims in flight, and keeps new ones out until this transaction ends. */
    public Terms lock(SaleRef sale) {
        return table.termsForUpdate(sale.saleNo());
    }

    public void markPrepared(SaleRef sale) {
        table.markPrepared(sale.saleNo());
        recordDefinition(sale);
    }

    public void useEligibleList(SaleRef sale, @Nullable Integer listNo, int size) {
        table.useEligibleList(sale.saleNo(), listNo, size);
        recordDefinition(sale);
    }

    public void markRetired(SaleRef sale) {
        table.markRetired(sale.saleNo());
    }

    public SaleReport report(SaleRef sale) {
        return SaleReport.of(read(sale), catalog(sale), units(sale), table.eligibleSize(sale.saleNo()));
    }

    /** Puts the definition in the ledger, which carries it to Redis and to the page. */
    public void recordDefinition(SaleRef ref) {
        table.nextRevision(ref.saleNo());
        Sale sale = read(ref);
        ledger.append(ref, sale.terms().now(), List.of(Definition.change(sale, catalog(ref))));
    }
}
