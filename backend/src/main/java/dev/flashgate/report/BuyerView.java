package dev.flashgate.report;

import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.flashgate.draw.Standing;
import dev.flashgate.draw.Standings;
import dev.flashgate.eligibility.Bar;
import dev.flashgate.eligibility.Bars;
import dev.flashgate.eligibility.Blocks;
import dev.flashgate.ledger.Ledger;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.line.Lines;
import dev.flashgate.line.Place;
import dev.flashgate.order.Order;
import dev.flashgate.order.OrderView;
import dev.flashgate.order.Orders;
import dev.flashgate.outage.Outages;
import dev.flashgate.platform.Replicas;
import dev.flashgate.sale.Mode;
import dev.flashgate.sale.Sale;
import dev.flashgate.sale.Sales;
import dev.flashgate.sale.Terms;
import dev.flashgate.web.BuyerId;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** One buyer over all sales, for answering "why did I lose?". */
@RestController
class BuyerView {
    private static final int MOST_ORDERS = 200;
    private static final int MOST_ENTRIES = 200;
    /** Shown even where nothing is stored of the buyer. */
    private static final int LATEST_SALES = 10;

    record Entry(
            String saleId,
            @JsonUnwrapped Standings.Found found,
            @Nullable Instant turnBeganAt,
            @Nullable Instant turnEndedAt) {}

    /** @param soldOutAt when its last free unit first went */
    record Verdict(
            String saleId,
            String title,
            Mode mode,
            Instant startsAt,
            BuyerReason reason,
            @Nullable Instant soldOutAt,
            @JsonRawValue @Nullable String requires) {}

    record View(
            String buyer,
            boolean blocked,
            @Nullable Instant blockedAt,
            List<OrderView> orders,
            List<Entry> entries,
            List<Verdict> sales) {}

    @Mapper
    interface Table {
        @Select("""
                SELECT order_id FROM sales STRAIGHT_JOIN holders ON holders.sale_no = sales.sale_no AND user_id = #{buyer}
                UNION ALL SELECT order_id FROM former_holders WHERE user_id = #{buyer} ORDER BY order_id DESC LIMIT #{limit}""")
        List<Long> orders(String buyer, int limit);

        @Select("""
                SELECT s.sale_no, s.id FROM sales s STRAIGHT_JOIN entries e ON e.sale_no = s.sale_no AND e.user_id = #{buyer}
                WHERE mode <> 'first_come' ORDER BY starts_at DESC LIMIT #{limit}""")
        List<SaleRef> entered(String buyer, int limit);

        @Select(
                "SELECT sale_no, id FROM sales WHERE NOT deleted AND starts_at <= NOW(3) ORDER BY starts_at DESC LIMIT #{limit}")
        List<SaleRef> latest(int limit);
    }

    private final Table table;
    private final Orders orders;
    private final Standings standings;
    private final Lines lines;
    private final Bars bars;
    private final Blocks blocks;
    private final Sales sales;
    private final Ledger ledger;
    private final Outages outages;
    private final Replicas replicas;

    BuyerView(
            Table table,
            Orders orders,
            Standings standings,
            Lines lines,
            Bars bars,
            Blocks blocks,
            Sales sales,
            Ledger ledger,
            Outages outages,
            Replicas replicas) {
        this.table = table;
        this.orders = orders;
        this.standings = standings;
        this.lines = lines;
        this.bars = bars;
        this.blocks = blocks;
        this.sales = sales;
        this.ledger = ledger;
        this.outages = outages;
        this.replicas = replicas;
    }

    @GetMapping("/admin/buyers/{buyer}")
    View show(@PathVariable String buyer, @RequestParam(required = false) @Nullable String sale) {
        BuyerId.inPath(buyer);
        Optional<SaleRef> named = Optional.ofNullable(sale).map(sales::require);
        return replicas.read(() -> view(buyer, named));
    }

    private View view(String buyer, Optional<SaleRef> named) {
        List<Order> own = table.orders(buyer, MOST_ORDERS).stream()
                .flatMap(id -> orders.find(id).stream())
                .toList();
        List<Sale> concerned = Stream.of(
                        named.stream(),
                        own.stream().map(Order::sale),
                        table.entered(buyer, MOST_ENTRIES).stream(),
                        table.latest(LATEST_SALES).stream())
                .flatMap(each -> each)
                .distinct()
                .map(sales::read)
                .sorted(Comparator.comparing((Sale each) -> each.terms().startsAt())
                        .reversed())
                .toList();
        Optional<Instant> blockedAt = blocks.find(buyer).map(Blocks.Block::since);
        var view = new View(
                buyer,
                blockedAt.isPresent(),
                blockedAt.orElse(null),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>());
        for (Sale sale : concerned) {
            SaleRef ref = sale.terms().ref();
            own.stream()
                    .filter(order -> order.sale().equals(ref))
                    .forEach(order -> view.orders.add(OrderView.of(order, sale, sales.catalog(ref), outages.lately())));
            Optional<Entry> entry = entryIn(sale.terms(), buyer);
            entry.ifPresent(view.entries::add);
            view.sales.add(verdict(sale, buyer, entry.map(found -> found.found.standing()), blockedAt));
        }
        return view;
    }

    private Optional<Entry> entryIn(Terms terms, String buyer) {
        return terms.mode() == Mode.FIRST_COME
                ? Optional.empty()
                : standings.find(terms, buyer).map(found -> {
                    Optional<Place> place =
                            lines.placesOf(terms.ref(), List.of(buyer)).stream().findAny();
                    return new Entry(
                            terms.id(),
                            found,
                            place.map(Place::turnBeganAt).orElse(null),
                            place.map(Place::turnEndedAt).orElse(null));
                });
    }

    private Verdict verdict(Sale sale, String buyer, Optional<Standing> standing, Optional<Instant> blockedAt) {
        Terms terms = sale.terms();
        Optional<Instant> soldOutAt = ledger.emptiedAt(terms.ref());
        // A block that came after the opening may have played no part in what is over.
        boolean cameLater = blockedAt.filter(terms.startsAt()::isBefore).isPresent()
                && (terms.isOver() || soldOutAt.filter(blockedAt.get()::isAfter).isPresent());
        Optional<Bar> bar = Optional.ofNullable(
                        bars.against(terms, List.of(buyer)).get(buyer))
                .filter(found -> found != Bar.BLOCKED || !cameLater);
        BuyerReason reason = BuyerReason.of(
                Optional.ofNullable(orders.newestOf(terms.ref(), List.of(buyer)).get(buyer))
                        .flatMap(orders::find),
                standing,
                bar);
        return new Verdict(
                terms.id(),
                sale.listing().title(),
                terms.mode(),
                terms.startsAt(),
                reason,
                soldOutAt.orElse(null),
                sales.rules(terms.ref()).requiredClaims());
    }
}
