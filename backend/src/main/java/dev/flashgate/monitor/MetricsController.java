package dev.flashgate.monitor;

import dev.flashgate.claim.Claims;
import dev.flashgate.ledger.Head;
import dev.flashgate.ledger.Ledger;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Faults;
import dev.flashgate.platform.Replicas;
import dev.flashgate.sale.Sales;
import dev.flashgate.webhook.Backlog;
import io.prometheus.metrics.core.metrics.Gauge;
import io.prometheus.metrics.expositionformats.PrometheusTextFormatWriter;
import io.prometheus.metrics.instrumentation.jvm.JvmGarbageCollectorMetrics;
import io.prometheus.metrics.instrumentation.jvm.JvmMemoryMetrics;
import io.prometheus.metrics.instrumentation.jvm.ProcessMetrics;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import jakarta.servlet.http.HttpServletResponse;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** This backend's metrics. What is about the stores and the sales is read afresh for each scrape. */
@RestController
class MetricsController {
    private final Sales sales;
    private final Ledger ledger;
    private final Backlog backlog;
    private final Claims claims;
    private final Replicas replicas;
    private final HealthController health;

    MetricsController(
            Sales sales, Ledger ledger, Backlog backlog, Claims claims, Replicas replicas, HealthController health) {
        this.sales = sales;
        this.ledger = ledger;
        this.backlog = backlog;
        this.claims = claims;
        this.replicas = replicas;
        this.health = health;
        JvmMemoryMetrics.builder().register();
        JvmGarbageCollectorMetrics.builder().register();
        ProcessMetrics.builder().register();
    }

    @GetMapping("/admin/metrics")
    void scrape(HttpServletResponse response) throws IOException {
        var now = new PrometheusRegistry();
        boolean mysqlUp = answers(health::askMysql);
        boolean redisUp = answers(health::askRedis);
        Gauge up = gauge(now, "store_up", "Whether the store takes this backend's writes", "store");
        up.labelValues("mysql").set(mysqlUp ? 1 : 0);
        up.labelValues("redis").set(redisUp ? 1 : 0);
        readReplicas(now);
        answers(() -> readSales(now, redisUp)); // a MySQL that takes no writes may still be read

        response.setContentType(PrometheusTextFormatWriter.CONTENT_TYPE);
        PrometheusTextFormatWriter text = PrometheusTextFormatWriter.create();
        var body = new ByteArrayOutputStream();
        text.write(body, now.scrape());
        text.write(body, PrometheusRegistry.defaultRegistry.scrape());
        body.writeTo(response.getOutputStream());
    }

    private void readReplicas(PrometheusRegistry now) {
        Gauge usable = gauge(now, "replica_usable", "Whether reads may go to the replica", "replica");
        Gauge lag = gauge(now, "replica_lag_seconds", "How long a commit takes to be applied there", "replica");
        for (Replicas.Health replica : replicas.health()) {
            usable.labelValues(replica.host()).set(replica.usable() ? 1 : 0);
            lag.labelValues(replica.host()).set(seconds(replica.lagMillis()));
        }
    }

    private void readSales(PrometheusRegistry now, boolean redisUp) {
        Gauge units = gauge(now, "sale_units", "Units by state", "sale", "state");
        Gauge pending =
                gauge(now, "oldest_pending_claim_seconds", "How long the oldest undecided claim has waited", "sale");
        Gauge webhooks = gauge(now, "webhook_backlog", "Events that the shop has not accepted yet", "sale", "state");
        List<Head> live = ledger.liveHeads();
        Set<SaleRef> behind = backlog.salesBehind();
        Set<SaleRef> claiming = Set.copyOf(
                redisUp ? claims.withOpenBatches(live.stream().map(Head::sale).toList()) : List.of());
        for (Head head : live) {
            SaleRef sale = head.sale();
            units.labelValues(sale.id(), "free").set(head.free());
            units.labelValues(sale.id(), "held").set(head.held());
            units.labelValues(sale.id(), "confirmed").set(head.confirmed());
            long waited = claiming.contains(sale) ? claims.longestWait(sale).toMillis() : 0;
            pending.labelValues(sale.id()).set(seconds(redisUp ? waited : null));
            Backlog.Size size =
                    behind.contains(sale) ? replicas.read(() -> backlog.of(sales.read(sale))) : new Backlog.Size(0, 0);
            webhooks.labelValues(sale.id(), "unsent").set((double) size.unsent());
            webhooks.labelValues(sale.id(), "failed").set((double) size.failed());
        }
    }

    private static Gauge gauge(PrometheusRegistry registry, String name, String help, String... labels) {
        return Gauge.builder()
                .name("flashgate_" + name)
                .help(help)
                .labelNames(labels)
                .withoutExemplars()
                .register(registry);
    }

    private static double seconds(@Nullable Long millis) {
        return millis == null ? Double.NaN : millis / 1000.0;
    }

    private static boolean answers(Runnable question) {
        try {
            question.run();
            return true;
        } catch (RuntimeException e) {
            Faults.log("reach a store", e);
            return false;
        }
    }
}
