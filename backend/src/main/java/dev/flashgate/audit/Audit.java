package dev.flashgate.audit;

import com.zaxxer.hikari.HikariDataSource;
import dev.flashgate.platform.Database;
import dev.flashgate.web.Places;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.TreeMap;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;
import redis.clients.jedis.UnifiedJedis;

/** The audit of one sale. */
@RestController
class Audit implements AutoCloseable {
    record Verdict(
            boolean ok,
            String saleId,
            long stock,
            long free,
            long held,
            long confirmed,
            long payments,
            long refundsOwed,
            Map<String, Promise> promises) {}

    private final Places audits = new Places(16, "audits");
    private final HikariDataSource pool;
    private final UnifiedJedis redis;

    Audit(Database database, UnifiedJedis redis) {
        // One connection, so audits take turns: each reads all of a sale's rows.
        this.pool = database.pool("audit", 1, Database.Patience.REPORTING);
        this.redis = redis;
    }

    @GetMapping("/admin/sales/{id}/audit")
    Verdict audit(@PathVariable String id) throws SQLException, InterruptedException {
        try (var _ = audits.take()) {
            return auditInTurn(id);
        }
    }

    private synchronized Verdict auditInTurn(String id) throws SQLException, InterruptedException {
        try (Connection connection = pool.getConnection()) {
            connection.setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);
            var rows = new StoredRows(connection, id);
            StoredRows.Figures figures = rows.figures();
            UnitRows units = rows.units();
            Map<String, Promise> extra = rows.featurePromises();
            CopyCheck.Differences copy =
                    figures.retired() ? CopyCheck.Differences.NONE : new CopyCheck(rows, units, redis).differences();
            return verdict(id, figures, units, copy, extra);
        }
    }

    private static Verdict verdict(
            String id,
            StoredRows.Figures rows,
            UnitRows units,
            CopyCheck.Differences copy,
            Map<String, Promise> extra) {

        var promises = new TreeMap<>(extra);
        promises.put(
                "P1",
                Promise.of(
                        "Never oversold",
                        Map.of(
                                "oversold", units.sum(UnitRows.Units::oversold),
                                "surplusUnits", units.sum(UnitRows.Units::surplus),
                                "unitsInUseTwice", rows.unitsInUseTwice())));
        promises.put(
                "P2",
                Promise.of(
                        "One live order per buyer",
                        Map.of(
                                "buyersWithSeveralOrders",
                                rows.buyersWithSeveralOrders(),
                                "ordersOverTheLimit",
                                rows.ordersOverTheLimit())));
        promises.put(
                "P3",
                Promise.of("A win is committed in MySQL", Map.of("winnersWithoutOrder", copy.winnersWithoutOrder())));
        promises.put(
                "P4",
                Promise.of(
                        "Asking again gives the same order",
                        Map.of("ordersUnknownToRedis", copy.ordersUnknownToRedis())));
        promises.put(
                "P5",
                Promise.of(
                        "No stranded stock",
                        Map.of(
                                "missingUnits",
                                units.sum(item -> -item.surplus()),
                                "itemsMiscounted",
                                units.sum(item -> item.miscounted() ? 1 : 0),
                                "freeButNotOnSale",
                                copy.freeButNotOnSale(),
                                "overdueHolds",
                                rows.overdueHolds())));
        promises.put(
                "P6",
                Promise.of(
                        "Every payment is a confirmed order or a refund owed",
                        Map.of(
                                "paymentsWithoutOrder", rows.paymentsWithoutOrder(),
                                "ordersNotPaidOnce", rows.ordersNotPaidOnce())));
        promises.put(
                "P7",
                Promise.of(
                        "Once nothing is free, the edge answers alone",
                        Map.of("onSaleButNotFree", copy.onSaleButNotFree())));
        promises.put(
                "P8", Promise.of("An outage costs no buyer their hold", Map.of("holdsCutShort", rows.holdsCutShort())));
        boolean ok = promises.values().stream().allMatch(Promise::ok);
        return new Verdict(
                ok,
                id,
                units.sum(UnitRows.Units::stock),
                units.sum(UnitRows.Units::free),
                units.sum(UnitRows.Units::held),
                units.sum(UnitRows.Units::confirmed),
                rows.payments(),
                rows.refundsOwed(),
                promises);
    }

    @Override
    public void close() {
        pool.close();
    }
}
