package dev.flashgate.ledger;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.flashgate.platform.Json;
import dev.flashgate.platform.Literals;
import dev.flashgate.platform.Transactions;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;

/** Writes and reads the sales' ledgers. */
@Component
public class Ledger {
    public static final Instant END_OF_TIME = Instant.parse("9999-01-01T00:00:00Z");
    private static final int MAX_PAGE_ENTRIES = 1000;

    private final LedgerMapper table;
    private final ApplicationEventPublisher events;

    Ledger(LedgerMapper table, ApplicationEventPublisher events) {
        this.table = table;
        this.events = events;
    }

    /** A sale that takes a deleted one's id goes on with its ledger. */
    public void open(SaleRef sale) {
        table.insertHead(sale.saleNo());
    }

    /**
     * Must be a transaction's last step: it locks the ledger's head until the commit, which orders the entries.
     *
     * @return the last entry's seq
     */
    public long append(SaleRef sale, Instant at, List<Change> changes) {
        return requireNonNull(append(List.of(new Recording(sale, at, changes))).get(sale));
    }

    /** The same for several sales, each named once. */
    public Map<SaleRef, Long> append(Collection<Recording> recordings) {
        if (recordings.isEmpty()) {
            return Map.of();
        }
        List<Recording> sorted = recordings.stream()
                .sorted(Comparator.comparing(Recording::sale))
                .toList();
        sorted.forEach(events::publishEvent);
        List<Appending> all = sorted.stream().map(Appending::of).toList();
        Map<SaleRef, List<Entry>> entries = all.size() == 1 ? storeOne(all.getFirst()) : storeSeveral(all);
        Transactions.afterCommit(() -> events.publishEvent(new Committed(entries)));
        return entries.entrySet().stream()
                .collect(toMap(
                        Map.Entry::getKey, sale -> sale.getValue().getLast().seq()));
    }

    private Map<SaleRef, List<Entry>> storeOne(Appending only) {
        var head = new HashMap<String, Number>();
        if (only.byItem().isEmpty()) {
            table.append(Appending.sql(List.of(only)), only.rowsUpToNewHead(), head);
        } else {
            table.appendWithItems(Appending.sql(List.of(only)), only.rowsUpToNewHead(), head);
        }
        return Map.of(only.sale(), only.numbered(requireNonNull(head.get("seq")).longValue()));
    }

    private Map<SaleRef, List<Entry>> storeSeveral(List<Appending> all) {
        Iterator<Long> heads = (all.stream().allMatch(each -> each.byItem().isEmpty())
                        ? table.advance(Appending.sql(all))
                        : table.advanceWithItems(Appending.sql(all)))
                .iterator();
        var entries = new LinkedHashMap<SaleRef, List<Entry>>();
        all.forEach(each -> entries.put(each.sale(), each.numbered(heads.next())));
        table.insert(Appending.rows(entries));
        return entries;
    }

    /** The newest committed seq. Every entry up to it can be read. */
    public long head(SaleRef sale) {
        return table.head(sale.saleNo());
    }

    public List<Head> heads(Collection<SaleRef> sales) {
        return sales.isEmpty() ? List.of() : table.heads(SaleRef.numbersOf(sales));
    }

    /** Of every sale that is neither retired nor deleted. */
    public List<Head> liveHeads() {
        return table.liveHeads();
    }

    /** When a buyer first took the last free unit. */
    public Optional<Instant> emptiedAt(SaleRef sale) {
        return table.emptiedAt(sale.saleNo());
    }

    /** How many lines the entries of these kinds have, from a seq on. */
    public long countLines(SaleRef sale, long from, Set<Kind> kinds, int maxEntries) {
        return table.countLines(sale.saleNo(), from, names(kinds), maxEntries);
    }

    /** Entries of any kind from a seq on: as many as fit in {@code maxLines}, and at least one if there is any. */
    public List<RawEntry> readRaw(SaleRef sale, long from, int maxLines) {
        List<Long> seqs = fitting(table.extents(sale.saleNo(), from, MAX_PAGE_ENTRIES), maxLines);
        return seqs.isEmpty() ? List.of() : table.rawEntries(sale.saleNo(), Literals.numbers(seqs));
    }

    public List<Entry> read(SaleRef sale, long from, Set<Kind> kinds, int maxLines) {
        return load(
                sale,
                table.extentsOfKinds(sale.saleNo(), from, names(kinds), Math.min(maxLines, MAX_PAGE_ENTRIES)),
                maxLines);
    }

    /** Entries of one kind, up to the first that was not made before the given time. */
    public List<Entry> readOlder(SaleRef sale, long from, Kind kind, Instant before, int maxLines) {

        var extents = table.extentsOfKind(sale.saleNo(), from, kind, before, MAX_PAGE_ENTRIES);
        return load(
                sale, extents.stream().takeWhile(extent -> extent.size() >= 0).toList(), maxLines);
    }

    /** When the next entry of a kind was made, if there is one. */
    public Optional<Instant> firstAt(SaleRef sale, long from, Kind kind) {
        return table.firstAt(sale.saleNo(), from, kind);
    }

    public Optional<Instant> madeAt(SaleRef sale, long seq) {
        return table.at(sale.saleNo(), seq);
    }

    /** The last entry up to a seq that had been made by the given time, or 0. */
    public long lastMadeBy(SaleRef sale, long seq, Instant time) {
        return table.lastMadeBy(sale.saleNo(), seq, time).orElse(0L);
    }

    public Position cursor(SaleRef sale, String reader) {
        return table.cursor(sale.saleNo(), reader).orElse(Position.START);
    }

    /** A late writer may move a cursor back. Readers are idempotent, so that only repeats work. */
    public void moveCursor(SaleRef sale, String reader, Position to) {
        table.moveCursor(sale.saleNo(), reader, to);
    }

    private List<Entry> load(SaleRef sale, List<LedgerMapper.Extent> extents, int maxLines) {
        List<Long> seqs = fitting(extents, maxLines);
        return seqs.isEmpty() ? List.of() : table.entries(sale.saleNo(), Literals.numbers(seqs));
    }

    private static List<Long> fitting(List<LedgerMapper.Extent> extents, int maxLines) {
        var seqs = new ArrayList<Long>();
        int lines = 0;
        for (var extent : extents) {
            lines += extent.size();
            if (lines > maxLines && !seqs.isEmpty()) {
                break;
            }
            seqs.add(extent.seq());
        }
        return seqs;
    }

    private static Literals names(Set<Kind> kinds) {
        return Literals.texts(kinds.stream().map(Json::name).toList());
    }
}
