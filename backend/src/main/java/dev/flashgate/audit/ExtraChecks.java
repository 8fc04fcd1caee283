package dev.flashgate.audit;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The promises of draws and of courier jobs, counted from the rows themselves. */
final class ExtraChecks {
    private static final String DRAW = """
            SELECT ABS(entries - (SELECT COUNT(*) FROM entries WHERE sale_no = :sale)) AS entriesMiscounted,
              won.orders - won.buyers AS buyersWhoWonTwice, won.unranked AS winnersOutOfRank,
              GREATEST(0, offered - won.buyers - (SELECT COUNT(*) FROM passed_over WHERE sale_no = :sale)) AS ranksPassedOver,
              IF(step = 'ranked' AND ended_at IS NULL AND NOT paused AND GREATEST(changed_at,
                  (SELECT at FROM ledger WHERE sale_no = :sale ORDER BY seq DESC LIMIT 1)) < NOW(3) - INTERVAL 10 SECOND,
                LEAST(entries - offered, (SELECT COUNT(*) FROM orders WHERE sale_no = :sale AND state = 'free')), 0) AS unitsNotOffered
            FROM draws JOIN sales USING (sale_no),
              (SELECT COUNT(*) AS orders, COUNT(DISTINCT o.user_id) AS buyers, COUNT(*) - COUNT(best.user_id) AS unranked
               FROM orders o LEFT JOIN (
                 SELECT user_id FROM entries JOIN draws USING (sale_no) WHERE sale_no = :sale
                 ORDER BY SHA2(CONCAT_WS(':', seed, COALESCE(beacon_value, ''), ticket), 256) LIMIT :offered) best USING (user_id)
               WHERE o.sale_no = :sale AND state <> 'free' AND o.order_id NOT IN (SELECT order_id FROM replacements)) won
            WHERE sale_no = :sale""";

    private static final String JOBS = """
            SELECT COUNT(IF(o.state = 'confirmed' AND COALESCE(d.state, 'withdrawn') = 'withdrawn', 1, NULL)) AS ordersWithoutJob,
              COUNT(IF(o.state <> 'confirmed' AND d.state IN ('open', 'taken'), 1, NULL)) AS jobsWithoutOrder,
              ABS(COUNT(courier_id) - (SELECT COALESCE(SUM(IF(kind = 'job_taken', size, -size)), 0) FROM ledger
                WHERE sale_no = :sale AND kind IN ('job_taken', 'job_released'))) AS grabsWithoutOwnJob
            FROM orders o LEFT JOIN deliveries d USING (order_id) WHERE o.sale_no = :sale""";

    private ExtraChecks() {}

    /** Those that apply to the sale. */
    static Map<String, Audit.Promise> of(JdbcClient jdbc, int saleNo) {
        var promises = new HashMap<String, Audit.Promise>();
        jdbc.sql("SELECT offered FROM draws WHERE sale_no = ?")
                .param(saleNo)
                .query(Integer.class)
                .optional()
                .ifPresent(offered -> promises.put(
                        "draw",
                        count(
                                "Units go to the best ranks, each once",
                                jdbc.sql(DRAW).param("sale", saleNo).param("offered", offered))));
        if (jdbc.sql("SELECT delivery = 'courier' FROM sales WHERE sale_no = ?")
                .param(saleNo)
                .query(Boolean.class)
                .single()) {
            promises.put(
                    "delivery",
                    count(
                            "Each confirmed order is one job, with one courier",
                            jdbc.sql(JOBS).param("sale", saleNo)));
        }
        return promises;
    }

    private static Audit.Promise count(String promise, JdbcClient.StatementSpec query) {
        var breaches = new HashMap<String, Long>();
        query.query()
                .singleRow()
                .forEach((name, count) -> breaches.put(name, ((Number) requireNonNull(count)).longValue()));
        return Audit.Promise.of(promise, breaches);
    }
}
