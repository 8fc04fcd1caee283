package dev.flashgate.audit;

import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;

/** A line's promise, judged from its places and orders. */
final class LineRows {
    private static final String BREACHES = """
            WITH places AS (
              SELECT COUNT(*) AS taken, COUNT(IF(score <= admitted_score, 1, NULL)) AS reached,
                     COUNT(IF(state = 'waiting' AND score > lapsed_score AND score <= admitted_score, 1, NULL)) AS open_turns
              FROM line_places JOIN line_states USING (sale_no) WHERE sale_no = :sale),
            turns_used AS (
              SELECT user_id, COUNT(*) AS turns FROM line_places JOIN line_states USING (sale_no)
              WHERE sale_no = :sale AND state = 'used' AND score <= admitted_score GROUP BY user_id),
            bought AS (
              SELECT user_id, COUNT(*) AS orders FROM orders WHERE sale_no = :sale AND state NOT IN ('free', 'part')
                AND order_id NOT IN (SELECT order_id FROM replacements) GROUP BY user_id),
            latest AS (SELECT at FROM ledger WHERE sale_no = :sale ORDER BY seq DESC LIMIT 1)
            SELECT ABS(shuffled + l.late - taken) + ABS(admitted - reached) AS placesMiscounted,
                   (SELECT COUNT(*) FROM entries e JOIN draws USING (sale_no) WHERE sale_no = :sale AND NOT e.late AND NOT EXISTS (
                     SELECT 1 FROM line_places p WHERE p.sale_no = e.sale_no AND p.user_id = e.user_id
                       AND p.score = CAST(CONV(LEFT(SHA2(CONCAT(seed, '::', ticket), 256), 13), 16, 10) AS SIGNED))) AS placesNotAsShuffled,
                   (SELECT COALESCE(SUM(GREATEST(0, orders - COALESCE(turns, 0))), 0) FROM bought LEFT JOIN turns_used USING (user_id)) AS ordersOutOfTurn,
                   IF(NOT paused AND prepared AND release_per_minute IS NULL AND NOW(3) < COALESCE(ended_at, ends_at)
                      AND GREATEST(starts_at, latest.at) < NOW(3) - INTERVAL 10 SECOND,
                      GREATEST(0, LEAST(taken - reached, (SELECT COUNT(*) FROM orders WHERE sale_no = :sale AND state = 'free') - open_turns)),
                      0) AS unitsNotOffered
            FROM line_states l JOIN sales USING (sale_no), places, latest
            WHERE sale_no = :sale""";

    private LineRows() {}

    /** Empty for a sale that is not a queue. */
    static Optional<Promise> judge(JdbcClient jdbc, int saleNo) {
        return jdbc.sql("SELECT sale_no FROM line_states WHERE sale_no = ?")
                .param(saleNo)
                .query(Integer.class)
                .optional()
                .map(_ -> Promise.counted(
                        "Buyers buy in the order of the line, once a turn",
                        jdbc.sql(BREACHES).param("sale", saleNo)));
    }
}
