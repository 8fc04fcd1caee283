package dev.flashgate.monitor;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.flashgate.ledger.SaleRef;
import dev.flashgate.mirror.Mirror;
import dev.flashgate.monitor.Finding.Cause;
import dev.flashgate.monitor.Finding.Result;
import dev.flashgate.page.Publisher;
import dev.flashgate.platform.Replicas;
import dev.flashgate.sale.Catalog;
import dev.flashgate.sale.Sale;
import dev.flashgate.sale.SaleReport;
import dev.flashgate.sale.Sales;
import dev.flashgate.traffic.EdgeClocks;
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

    record Check(String name, @JsonUnwrapped Finding finding) {}

    record Verdict(boolean ok, List<Check> checks) {}

    private final Sales sales;
    private final Mirror mirror;
    private final Publisher publisher;
    private final EdgeClocks edgeClocks;
    private final Replicas replicas;
    private final SaleChecks saleChecks;

    Preflight(
            Sales sales,
            Mirror mirror,
            Publisher publisher,
            EdgeClocks edgeClocks,
            Replicas replicas,
            SaleChecks saleChecks) {
        this.sales = sales;
        this.mirror = mirror;
        this.publisher = publisher;
        this.edgeClocks = edgeClocks;
        this.replicas = replicas;
        this.saleChecks = saleChecks;
    }

    @GetMapping("/admin/sales/{id}/preflight")
    Verdict check(@PathVariable String id) {
        SaleRef sale = sales.require(id);
        Sale defined = sales.read(sale);
        Catalog catalog = sales.catalog(sale);
        List<Check> checks = List.of(
                run("status", () -> saleChecks.status(defined.terms())),
                run("stock", () -> stock(sale)),
                run("page", () -> Finding.of(publisher.isPublished(sale), Cause.NOT_PUBLISHED, "/s/" + id + "/")),
                run("pictures", () -> saleChecks.pictures(defined.listing(), catalog)),
                run("login", () -> saleChecks.login(defined.listing())),
                run("checkout", () -> saleChecks.checkout(defined.listing(), catalog)),
                run("clocks", () -> clocks(sale)),
                run("replicas", this::replicas),
                run("webhook", () -> saleChecks.webhook(defined)));
        return new Verdict(checks.stream().noneMatch(check -> check.finding.result() == Result.FAILED), checks);
    }

    private static Check run(String name, Supplier<Finding> check) {
        try {
            return new Check(name, check.get());
        } catch (JedisException e) {
            return new Check(name, Finding.failed(Cause.REDIS_DOWN, ""));
        }
    }

    private Finding stock(SaleRef sale) {
        SaleReport report = sales.report(sale);
        String prepared = (report.stock() - report.unprepared()) + " / " + report.stock();
        return report.unprepared() > 0
                ? Finding.failed(Cause.PREPARING, prepared)
                : Finding.of(mirror.isCurrent(sale), Cause.REDIS_BEHIND, prepared);
    }

    private Finding clocks(SaleRef sale) {
        var ahead = new LinkedHashMap<>(edgeClocks.millisAhead());
        if (ahead.isEmpty()) {
            return Finding.failed(Cause.NO_EDGE, "");
        }
        ahead.put(
                "MySQL",
                Duration.between(Instant.now(), sales.terms(sale).now()).toMillis());
        ahead.put("backend", 0L);
        return Finding.of(
                Collections.max(ahead.values()) - Collections.min(ahead.values()) <= MAX_SKEW_MILLIS,
                Cause.CLOCKS_DIFFER,
                ahead.entrySet().stream()
                        .map(clock -> "%s %+d ms".formatted(clock.getKey(), clock.getValue()))
                        .collect(joining(", ")));
    }

    private Finding replicas() {
        List<Replicas.Health> all = replicas.health();
        return all.isEmpty()
                ? Finding.NOT_USED
                : Finding.of(
                        all.stream().allMatch(Replicas.Health::usable),
                        Cause.REPLICA_UNUSABLE,
                        all.stream()
                                .map(each -> each.host() + " "
                                        + (each.lagMillis() == null ? "does not answer" : each.lagMillis() + " ms"))
                                .collect(joining(", ")));
    }
}
