package dev.flashgate.monitor;

import static java.util.stream.Collectors.joining;

import dev.flashgate.ledger.SaleRef;
import dev.flashgate.mirror.Mirror;
import dev.flashgate.page.Publisher;
import dev.flashgate.platform.Replicas;
import dev.flashgate.sale.Sale;
import dev.flashgate.sale.SaleReport;
import dev.flashgate.sale.Sales;
import dev.flashgate.traffic.EdgeClocks;
import dev.flashgate.webhook.Backlog;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Supplier;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;
import redis.clients.jedis.exceptions.JedisException;

/** What has to be in order before a sale opens. */
@RestController
class Preflight {
    private static final long MAX_SKEW_MILLIS = 500;

    enum Result {
        OK,
        FAILED,
        NOT_USED
    }

    record Check(String name, Result result, String detail) {}

    record Verdict(boolean ok, List<Check> checks) {}

    private record Finding(Result result, String detail) {
        Finding(boolean ok, String detail) {
            this(ok ? Result.OK : Result.FAILED, detail);
        }
    }

    private final Sales sales;
    private final Mirror mirror;
    private final Publisher publisher;
    private final EdgeClocks edgeClocks;
    private final Replicas replicas;
    private final Backlog webhooks;

    Preflight(
            Sales sales,
            Mirror mirror,
            Publisher publisher,
            EdgeClocks edgeClocks,
            Replicas replicas,
            Backlog webhooks) {
        this.sales = sales;
        this.mirror = mirror;
        this.publisher = publisher;
        this.edgeClocks = edgeClocks;
        this.replicas = replicas;
        this.webhooks = webhooks;
    }

    @GetMapping("/admin/sales/{id}/preflight")
    Verdict check(@PathVariable String id) {
        SaleRef sale = sales.require(id);
        List<Check> checks = List.of(
                run("stock", () -> stock(sale)),
                run("page", () -> new Finding(publisher.isPublished(sale), "/s/" + id + "/")),
                run("clocks", () -> clocks(sale)),
                run("replicas", this::replicas),
                run("webhook", () -> webhook(sale)));
        return new Verdict(checks.stream().noneMatch(check -> check.result == Result.FAILED), checks);
    }

    private static Check run(String name, Supplier<Finding> check) {
        try {
            Finding finding = check.get();
            return new Check(name, finding.result, finding.detail);
        } catch (JedisException e) {
            return new Check(name, Result.FAILED, "Redis does not answer");
        }
    }

    private Finding stock(SaleRef sale) {
        SaleReport report = sales.report(sale);
        boolean copied = mirror.isCurrent(sale);
        return new Finding(
                report.unprepared() == 0 && copied,
                (report.stock() - report.unprepared()) + " / " + report.stock() + (copied ? "" : "; Redis is behind"));
    }

    private Finding clocks(SaleRef sale) {
        var ahead = new LinkedHashMap<>(edgeClocks.millisAhead());
        if (ahead.isEmpty()) {
            return new Finding(false, "no edge has reached Redis in the last 10 s");
        }
        ahead.put(
                "MySQL",
                Duration.between(Instant.now(), sales.terms(sale).now()).toMillis());
        ahead.put("backend", 0L);
        return new Finding(
                Collections.max(ahead.values()) - Collections.min(ahead.values()) <= MAX_SKEW_MILLIS,
                ahead.entrySet().stream()
                        .map(clock -> "%s %+d ms".formatted(clock.getKey(), clock.getValue()))
                        .collect(joining(", ")));
    }

    private Finding replicas() {
        List<Replicas.Health> all = replicas.health();
        return all.isEmpty()
                ? new Finding(Result.NOT_USED, "")
                : new Finding(
                        all.stream().allMatch(Replicas.Health::usable),
                        all.stream()
                                .map(each -> each.host() + " "
                                        + (each.lagMillis() == null ? "does not answer" : each.lagMillis() + " ms"))
                                .collect(joining(", ")));
    }

    private Finding webhook(SaleRef ref) {
        Sale sale = sales.read(ref);
        String url = sale.listing().webhookUrl();
        if (url == null) {
            return new Finding(Result.NOT_USED, "");
        }
        long failed = webhooks.of(sale).failed();
        return webhooks.obstacle(url)
                .map(cause -> new Finding(false, cause))
                .orElse(new Finding(failed == 0, failed == 0 ? url : failed + " events were not accepted"));
    }
}
