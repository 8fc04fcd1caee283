package dev.flashgate.audit;

import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The promise of couriers' jobs, judged from the jobs, their orders and the ledger. */
final class JobRows {
    private static final String BREACHES = """
            SELECT COUNT(IF(o.state = 'confirmed' AND COALESCE(d.state, 'withdrawn') = 'withdrawn', 1, NULL)) AS ordersWithoutJob,
              COUNT(IF(o.state <> 'confirmed' AND d.state IN ('open', 'taken'), 1, NULL)) AS jobsWithoutOrder,
              ABS(COUNT(courier_id) - (SELECT COALESCE(SUM(IF(kind = 'job_taken', size, -size)), 0) FROM ledger
                WHERE sale_no = :sale AND kind IN ('job_taken', 'job_released'))) AS grabsWithoutOwnJob
            FROM orders o LEFT JOIN deliveries d USING (order_id) WHERE o.sale_no = :sale""";

    private JobRows() {}

    /** Empty for a sale without couriers. */
    static Optional<Promise> judge(JdbcClient jdbc, int saleNo) {
        return jdbc.sql("SELECT 1 FROM sales WHERE sale_no = ? AND delivery = 'courier'")
                .param(saleNo)
                .query(Integer.class)
                .optional()
                .map(_ -> Promise.counted(
                        "Each confirmed order is one job, with one courier",
                        jdbc.sql(BREACHES).param("sale", saleNo)));
    }
}
