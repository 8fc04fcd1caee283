package dev.flashgate.monitor;

import dev.flashgate.ledger.SaleRef;
import dev.flashgate.platform.Faults;
import dev.flashgate.platform.Replicas;
import dev.flashgate.sale.Sales;
import io.prometheus.metrics.core.metrics.Gauge;
import io.prometheus.metrics.expositionformats.PrometheusTextFormatWriter;
import io.prometheus.metrics.instrumentation.jvm.JvmGarbageCollectorMetrics;
import io.prometheus.metrics.instrumentation.jvm.JvmMemoryMetrics;
import io.prometheus.metrics.instrumentation.jvm.ProcessMetrics;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import jakarta.servlet.http.HttpServletResponse;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** This backend's metrics. What is about the stores and the sales is read afresh for each scrape. */
@RestController
class MetricsController {
    private final Sales sales;
    private final Vitals vitals;
    private final Replicas replicas;
    private final HealthController health;

    MetricsController(Sales sales, Vitals vitals, Replicas replicas, HealthController health) {
        this.sales = sales;
        this.vitals = vitals;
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
        for (SaleRef sale : sales.live()) {
            Vitals.Reading reading = vitals.read(sale, redisUp);
            units.labelValues(sale.id(), "free").set(reading.sale().free());
            units.labelValues(sale.id(), "held").set(reading.sale().held());
            units.labelValues(sale.id(), "confirmed").set(reading.sale().confirmed());
            pending.labelValues(sale.id()).set(seconds(reading.oldestPendingMillis()));
            webhooks.labelValues(sale.id(), "unsent")
                    .set((double) reading.webhooks().unsent());
            webhooks.labelValues(sale.id(), "failed")
                    .set((double) reading.webhooks().failed());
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
