package dev.flashgate.claim;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;

import dev.flashgate.id.OrderNumbers;
import dev.flashgate.ledger.Basket;
import dev.flashgate.ledger.Change;
import dev.flashgate.ledger.Kind;
import dev.flashgate.ledger.Recording;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Literals;
import dev.flashgate.sale.Catalog;
import dev.flashgate.sale.Sales;
import dev.flashgate.sale.Terms;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;

/** The guarded UPDATE that turns free rows into orders. It runs in the caller's transaction, under the sale's lock. */
@Component
public class ClaimRows {
    /** Some row was not free. The transaction must be rolled back. */
    static final class RowTaken extends RuntimeException {
        private static final long serialVersionUID = 1L;

        RowTaken() {
            super("a row that was to be claimed is not free", null, false, false);
        }
    }

    /**
     * Each buyer gets the basket in the same place.
     *
     * @param isChecked whether their bars were looked up. If not, the rows count as taken unless nobody at all has one.
     */
    record Claim(Terms terms, List<String> buyers, List<Basket> baskets, boolean isChecked) {
        private Optional<Claim> only(Predicate<Basket> wanted) {
            List<Integer> places = IntStream.range(0, buyers.size())
                    .filter(i -> wanted.test(baskets.get(i)))
                    .boxed()
                    .toList();
            return places.isEmpty()
                    ? Optional.empty()
                    : Optional.of(new Claim(
                            terms,
                            places.stream().map(buyers::get).toList(),
                            places.stream().map(baskets::get).toList(),
                            isChecked));
        }
    }

    private record Part(int saleNo, String buyer, long orderId, int partNo, Basket.Row row) {}

    private final ClaimMapper table;
    private final OrderNumbers orderNumbers;
    private final Sales sales;

    ClaimRows(ClaimMapper table, OrderNumbers orderNumbers, Sales sales) {
        this.table = table;
        this.orderNumbers = orderNumbers;
        this.sales = sales;
    }

    /** The ids of these buyers' live orders. */
    public Map<String, Long> liveOrders(SaleRef sale, List<String> buyers) {
        return table.liveOrders(sale.saleNo(), Literals.texts(buyers)).stream()
                .collect(toMap(ClaimMapper.Holder::userId, ClaimMapper.Holder::orderId));
    }

    /** The caller appends the changes to the ledger. */
    public List<Change> claim(Terms terms, List<String> buyers, List<Basket> baskets) {
        return claim(List.of(new Claim(terms, buyers, baskets, true)))
                .iterator()
                .next()
                .changes();
    }

    /** The same for several sales, whose terms are all of one instant, and which are all checked or none. */
    Collection<Recording> claim(List<Claim> claims) {
        var toPay = new ArrayList<Claim>();
        var gratis = new ArrayList<Claim>();
        Map<SaleRef, Recording> recordings = HashMap.newHashMap(claims.size());
        for (Claim claim : claims) {
            SaleRef sale = claim.terms.ref();
            Catalog catalog = sales.catalog(sale);
            if (catalog.items().stream().allMatch(item -> item.price() > 0)) {
                toPay.add(claim);
            } else {
                claim.only(basket -> catalog.priceOf(basket) > 0).ifPresent(toPay::add);
                claim.only(basket -> catalog.priceOf(basket) == 0).ifPresent(gratis::add);
            }
            recordings.put(sale, new Recording(sale, claim.terms.now(), new ArrayList<>()));
        }
        BiConsumer<Claim, Change> record = (claim, change) ->
                requireNonNull(recordings.get(claim.terms.ref())).changes().add(change);
        update(toPay, false);
        toPay.forEach(claim -> record.accept(claim, Change.of(Kind.HELD, claim.baskets, claim.buyers, List.of())));
        Iterator<String> numbers = confirm(gratis);
        gratis.forEach(claim ->
                record.accept(claim, granted(claim, Collections.nCopies(claim.buyers.size(), Map.of()), numbers)));
        return recordings.values();
    }

    /** For orders with nothing left to pay, which are confirmed at once. Their events bear the details. */
    public Change grant(Terms terms, List<String> buyers, List<Basket> baskets, List<Map<String, Object>> details) {
        var claim = new Claim(terms, buyers, baskets, true);
        return granted(claim, details, confirm(List.of(claim)));
    }

    /** Returns the orders' numbers. */
    private Iterator<String> confirm(List<Claim> claims) {
        update(claims, true);
        List<Long> ids = claims.stream()
                .flatMap(claim -> Basket.orderIds(claim.baskets).stream())
                .toList();
        return ids.isEmpty()
                ? Collections.emptyIterator()
                : orderNumbers.assign(ids).iterator();
    }

    private static Change granted(Claim claim, List<Map<String, Object>> details, Iterator<String> numbers) {
        var numbered = new ArrayList<Map<String, Object>>();
        for (Map<String, Object> detail : details) {
            numbered.add(new HashMap<>(detail));
            numbered.getLast().put("orderNumber", numbers.next());
        }
        return Change.of(Kind.GRANTED, claim.baskets, claim.buyers, numbered);
    }

    /** An order is its own first part, so one of a single unit writes nothing more. */
    private void update(List<Claim> claims, boolean isConfirmed) {
        if (claims.isEmpty()) {
            return;
        }
        var firsts = new ArrayList<Part>();
        var others = new ArrayList<Part>();
        for (Claim claim : claims) {
            Iterator<String> buyers = claim.buyers.iterator();
            for (Basket basket : claim.baskets) {
                String buyer = buyers.next();
                int partNo = 0;
                for (Basket.Row row : basket.rows()) {
                    (++partNo == 1 ? firsts : others)
                            .add(new Part(claim.terms.saleNo(), buyer, basket.orderId(), partNo, row));
                }
            }
        }
        Instant now = claims.getFirst().terms.now();
        List<Long> unchecked = claims.getFirst().isChecked
                ? List.of(0L)
                : claims.stream().map(claim -> (long) claim.terms.saleNo()).toList();
        int claimed = table.claim(
                condition(firsts),
                Literals.numbers(unchecked),
                Literals.byOrder(firsts, Part::orderId, Part::buyer),
                firsts.size(),
                Literals.time(now),
                Literals.bySale(claims, claim -> claim.terms.saleNo(), claim -> claim.terms.holdSeconds()),
                Literals.time(isConfirmed ? now : null),
                Literals.rows(
                        firsts,
                        (row, part) ->
                                row.number(part.saleNo).number(part.orderId).text(part.buyer)));
        if (claimed != firsts.size() || (!others.isEmpty() && attach(others) != others.size())) {
            throw new RowTaken();
        }
    }

    private int attach(List<Part> parts) {
        return table.claimParts(
                condition(parts),
                Literals.rows(
                        parts,
                        (row, part) -> row.number(part.saleNo)
                                .number(part.partNo)
                                .number(part.orderId)
                                .number(part.row.id())
                                .number(part.row.item())));
    }

    /** The parts of one sale lie together. */
    private static Literals condition(List<Part> parts) {
        int saleNo = parts.getFirst().saleNo;
        return saleNo == parts.getLast().saleNo
                ? Literals.rowsOfItems(
                        saleNo,
                        parts.stream()
                                .collect(groupingBy(part -> part.row.item(), mapping(part -> part.row.id(), toList()))))
                : Literals.rowsOfSales(
                        parts,
                        part -> part.row.id(),
                        (row, part) -> row.number(part.saleNo).number(part.row.item()));
    }
}
