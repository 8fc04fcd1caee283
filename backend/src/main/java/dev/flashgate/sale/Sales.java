package dev.flashgate.sale;

import static java.util.Objects.requireNonNull;

import dev.flashgate.ledger.Ledger;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Literals;
import dev.flashgate.platform.Settings;
import dev.flashgate.web.Problem;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Finds, reads and locks sales for the other features. Locks are taken in the order sale, orders, ledger. */
@Component
public class Sales {
    private record Revised(String revision, Sale sale) {}

    private final String publicUrl;
    private final SaleMapper table;
    private final Ledger ledger;
    private final Map<String, SaleRef> knownRefs = new ConcurrentHashMap<>();
    private final Map<SaleRef, Revised> knownSales = new ConcurrentHashMap<>();

    private final Map<SaleRef, Catalog> finalCatalogs = new ConcurrentHashMap<>();
    private final Map<SaleRef, List<Integer>> itemsLastSeen = new ConcurrentHashMap<>();

    Sales(SaleMapper table, Ledger ledger, Settings settings) {
        publicUrl = settings.publicUrl();
        this.table = table;
        this.ledger = ledger;
    }

    /** An id keeps its number for ever. The sale may have been deleted since it was first found, as its terms tell. */
    public Optional<SaleRef> find(String id) {
        return Optional.ofNullable(knownRefs.get(id)).or(() -> lookUp(id));
    }

    /** One that exists now. */
    public Optional<SaleRef> existing(String id) {
        return Optional.ofNullable(knownRefs.get(id))
                .filter(finalCatalogs::containsKey)
                .or(() -> lookUp(id));
    }

    public SaleRef require(String id) {
        return existing(id).orElseThrow(Problem::noSuchSale);
    }

    /** Within the transaction that makes it, a sale's number is not certain yet, so that does not look here. */
    private Optional<SaleRef> lookUp(String id) {
        Optional<SaleRef> found =
                table.refs(Literals.texts(List.of(id))).stream().findAny();
        found.ifPresent(sale -> knownRefs.put(id, sale));
        return found;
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
        return new Sale(terms(sale), listing(sale));
    }

    public Listing listing(SaleRef sale) {
        return table.listing(sale.saleNo());
    }

    public Rules rules(SaleRef sale) {
        return table.rules(sale.saleNo());
    }

    public List<Terms> termsOf(List<Long> saleNos) {
        return saleNos.isEmpty() ? List.of() : table.termsOfEach(Literals.numbers(saleNos));
    }

    public Terms terms(SaleRef sale) {
        return table.terms(sale.saleNo());
    }

    /** It is remembered only once an order or an entry has made it final. */
    public Catalog catalog(SaleRef sale) {
        Catalog known = finalCatalogs.get(sale);
        if (known != null) {
            return known;
        }
        List<SaleMapper.CatalogRow> rows = table.catalog(sale.saleNo());
        SaleMapper.CatalogRow first = rows.getFirst();
        var catalog = new Catalog(
                first.edition(),
                first.maxPerBuyer(),
                rows.stream().map(SaleMapper.CatalogRow::item).toList());
        itemsLastSeen.put(sale, catalog.itemNumbers());
        if (first.takenUp()) {
            finalCatalogs.put(sale, catalog);
        }
        return catalog;
    }

    /** For a check that runs all the time, and may miss another backend's correction. */
    public List<Integer> likelyItems(SaleRef sale) {
        List<Integer> seen = itemsLastSeen.get(sale);
        return seen != null ? seen : catalog(sale).itemNumbers();
    }

    /** In the catalog's order. */
    public List<ItemUnits> units(SaleRef sale) {
        return table.units(sale.saleNo());
    }

    /** Keeps the terms from changing until this transaction ends. */
    public Terms share(SaleRef sale) {
        return requireNonNull(read(List.of(sale), Lock.SHARED).get(sale)).terms();
    }

    /** The sales as they all stand at one instant, which is after any wait for their locks. */
    public SortedMap<SaleRef, Sale> read(Collection<SaleRef> refs, Lock lock) {
        var found = new TreeMap<SaleRef, Sale>();
        // Every batch comes through here, and one narrow column is much cheaper to fetch than the whole row.
        List<String> rows = refs.isEmpty() ? List.of() : table.revisionsAndClock(SaleRef.numbersOf(refs), lock);
        if (rows.isEmpty()) {
            return found;
        }
        Map<Integer, String> revisions = HashMap.newHashMap(rows.size());
        long millis = 0;
        for (String row : rows) {
            String[] columns = row.split(" ", 3);
            revisions.put(Integer.parseInt(columns[0]), columns[1]);
            millis = Math.max(millis, Long.parseLong(columns[2]));
        }
        Instant now = Instant.ofEpochMilli(millis);
        for (SaleRef ref : refs) {
            String revision = revisions.remove(ref.saleNo());
            if (revision != null) {
                Sale sale = asOf(ref, revision);
                found.put(ref, new Sale(sale.terms().at(now), sale.listing()));
            }
        }
        return found;
    }

    private Sale asOf(SaleRef ref, String revision) {
        Revised known = knownSales.get(ref);
        if (known == null || !known.revision.equals(revision)) {
            known = new Revised(revision, read(ref));
            knownSales.put(ref, known);
        }
        return known.sale;
    }

    /** Waits for the sale's claims in flight, and keeps new ones out until this transaction ends. */
    public Terms lock(SaleRef sale) {
        return table.termsForUpdate(sale.saleNo());
    }

    /** For an operator's call, which may have waited for the sale's deletion. */
    public Terms lockExisting(SaleRef sale) {
        Terms terms = lock(sale);
        if (terms.deleted()) {
            throw Problem.noSuchSale();
        }
        return terms;
    }

    public void markPrepared(SaleRef sale) {
        table.markPrepared(sale.saleNo());
        recordDefinition(sale);
    }

    public void useEligibleList(SaleRef sale, @Nullable Integer listNo, int size) {
        table.useEligibleList(sale.saleNo(), listNo, size);
        recordDefinition(sale);
    }

    public void extendHolds(SaleRef sale, Instant until) {
        table.extendHolds(sale.saleNo(), until);
        recordDefinition(sale);
    }

    /** Puts an extension that begins now in the place of one that still runs. */
    public void replaceExtension(Terms terms, Instant until) {
        table.replaceExtension(terms.saleNo(), terms.now(), until);
        recordDefinition(terms.ref());
    }

    /** Unless a new sale has taken its id meanwhile. */
    public void retireIfFinishedFor(Duration time, SaleRef sale) {
        table.retire(sale.saleNo(), time.toSeconds());
    }

    /** The catalog is read first: should a correction come in between, the old edition says so. */
    public Product product(SaleRef sale) {
        Catalog catalog = catalog(sale);
        return Product.of(read(sale), catalog);
    }

    public SaleReport report(SaleRef sale) {
        Catalog catalog = catalog(sale);
        return SaleReport.of(
                read(sale),
                rules(sale),
                catalog,
                units(sale),
                table.eligibleSize(sale.saleNo()),
                finalCatalogs.containsKey(sale),
                publicUrl.isEmpty() ? null : publicUrl + "/s/" + sale.id() + "/");
    }

    /** Puts the definition in the ledger, which carries it to Redis and to the page. */
    public void recordDefinition(SaleRef ref) {
        table.nextRevision(ref.saleNo());
        Sale sale = read(ref);
        ledger.append(ref, sale.terms().now(), List.of(Definition.change(sale, catalog(ref), rules(ref))));
    }
}
