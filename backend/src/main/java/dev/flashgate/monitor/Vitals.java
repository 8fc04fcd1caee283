package dev.flashgate.monitor;

import dev.flashgate.claim.Claims;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Replicas;
import dev.flashgate.sale.SaleReport;
import dev.flashgate.sale.Sales;
import dev.flashgate.webhook.Backlog;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** A sale's present state, for the live view and the metrics. */
@Component
class Vitals {
    /** Without Redis, how long claims have waited is unknown. */
    record Reading(
            SaleReport sale,
            Backlog.Size webhooks,
            @Nullable Long oldestPendingMillis) {}

    private final Sales sales;
    private final Backlog backlog;
    private final Claims claims;
    private final Replicas replicas;

    Vitals(Sales sales, Backlog backlog, Claims claims, Replicas replicas) {
        this.sales = sales;
        this.backlog = backlog;
        this.claims = claims;
        this.replicas = replicas;
    }

    Reading read(SaleRef sale, boolean askRedis) {
        Long pending = askRedis ? claims.longestWait(sale).toMillis() : null;
        return replicas.read(() -> new Reading(sales.report(sale), backlog.of(sales.read(sale)), pending));
    }
}
