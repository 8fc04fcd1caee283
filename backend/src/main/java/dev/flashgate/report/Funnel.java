package dev.flashgate.report;

import dev.flashgate.ledger.Kind;
import dev.flashgate.ledger.Ledger;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Faults;
import dev.flashgate.platform.Replicas;
import dev.flashgate.sale.Item;
import dev.flashgate.sale.Sales;
import dev.flashgate.traffic.Traffic;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;
import redis.clients.jedis.exceptions.JedisException;

/** A sale's way from visitors to paid orders. */
@RestController
class Funnel {
    record Outcomes(
            long won,
            long paid,
            long expired,
            long cancelled,
            long refunded,
            @Nullable Instant soldOutAt,
            @Nullable Double secondsToSellOut) {}

    /** An item's units. Those that are held are not paid yet. */
    record ItemOutcome(
            String id,
            String title,
            int stock,
            int held,
            int paid,
            @Nullable Instant soldOutAt,
            @Nullable Double secondsToSellOut) {}

    /** The counts from Redis are missing while it is away. */
    record Report(
            Traffic.@Nullable Totals traffic,
            Traffic.@Nullable Coverage coverage,
            Outcomes orders,
            int unitsPaid,
            @Nullable Instant endedAt,
            @Nullable List<ItemOutcome> items) {}

    private final Sales sales;
    private final Ledger ledger;
    private final Traffic traffic;
    private final Replicas replicas;

    Funnel(Sales sales, Ledger ledger, Traffic traffic, Replicas replicas) {
        this.sales = sales;
        this.ledger = ledger;
        this.traffic = traffic;
        this.replicas = replicas;
    }

    @GetMapping("/admin/sales/{id}/report")
    Report report(@PathVariable String id) {
        SaleRef sale = sales.require(id);
        Outcomes orders = replicas.read(() -> outcomes(sale));
        List<ItemOutcome> all = replicas.read(() -> items(sale));
        int unitsPaid = all.stream().mapToInt(ItemOutcome::paid).sum();
        List<ItemOutcome> items = sales.catalog(sale).hasItems() ? all : null;
        Instant endedAt = sales.terms(sale).endedAt();
        try {
            return new Report(traffic.totals(sale), traffic.coverage(), orders, unitsPaid, endedAt, items);
        } catch (JedisException e) {
            Faults.log("read a sale's traffic", e);
            return new Report(null, null, orders, unitsPaid, endedAt, items);
        }
    }

    private List<ItemOutcome> items(SaleRef sale) {
        Instant opened = opening(sale);
        return sales.units(sale).stream()
                .map(units -> {
                    Item item = sales.catalog(sale).item(units.itemNo());
                    return new ItemOutcome(
                            item.id(),
                            item.title(),
                            units.stock(),
                            units.held(),
                            units.confirmed(),
                            units.emptiedAt(),
                            seconds(opened, units.emptiedAt()));
                })
                .toList();
    }

    private Outcomes outcomes(SaleRef sale) {
        Instant soldOutAt = ledger.emptiedAt(sale).orElse(null);
        long granted = count(sale, Kind.GRANTED);
        return new Outcomes(
                count(sale, Kind.HELD) + granted,
                count(sale, Kind.CONFIRMED) + granted,
                count(sale, Kind.EXPIRED),
                count(sale, Kind.CANCELLED),
                count(sale, Kind.REFUNDED),
                soldOutAt,
                seconds(opening(sale), soldOutAt));
    }

    /** A sale whose start lay in the past began when it was made. */
    private Instant opening(SaleRef sale) {
        return Collections.max(List.of(
                sales.terms(sale).startsAt(),
                ledger.firstAt(sale, 1, Kind.DEFINED).orElseThrow()));
    }

    private static @Nullable Double seconds(Instant from, @Nullable Instant until) {
        return until == null ? null : Duration.between(from, until).toMillis() / 1000.0;
    }

    private long count(SaleRef sale, Kind kind) {
        return ledger.countLines(sale, 1, Set.of(kind), Integer.MAX_VALUE);
    }
}
