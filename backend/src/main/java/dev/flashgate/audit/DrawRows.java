package dev.flashgate.audit;

import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;

/** A draw's promise, judged from its entries and orders. */
final class DrawRows {
    /** It ranks the entries again, and trusts none of the stored pages. */
    private static final String BREACHES = """
            WITH best AS (
              SELECT user_id FROM entries JOIN draws USING (sale_no) WHERE sale_no = :sale
              ORDER BY SHA2(CONCAT_WS(':', seed, COALESCE(beacon_value, ''), ticket), 256) LIMIT :offered),
            won AS (
              SELECT COUNT(*) AS orders, COUNT(DISTINCT o.user_id) AS buyers, COUNT(*) - COUNT(best.user_id) AS unranked
              FROM orders o LEFT JOIN best USING (user_id)
              WHERE o.sale_no = :sale AND state NOT IN ('free', 'part') AND o.order_id NOT IN (SELECT order_id FROM replacements)),
            free AS (SELECT item_no, COUNT(*) AS units FROM orders WHERE sale_no = :sale AND state = 'free' GROUP BY item_no),
            latest AS (SELECT at FROM ledger WHERE sale_no = :sale ORDER BY seq DESC LIMIT 1)
            SELECT ABS(entries - (SELECT COUNT(*) FROM entries WHERE sale_no = :sale)) AS entriesMiscounted,
              won.orders - won.buyers AS buyersWhoWonTwice,
              won.unranked AS winnersOutOfRank,
              GREATEST(0, offered - won.buyers - (SELECT COUNT(*) FROM passed_over WHERE sale_no = :sale)
                - (SELECT COUNT(*) FROM waiting_entries WHERE sale_no = :sale)) AS ranksPassedOver,
              IF(step = 'ranked' AND ended_at IS NULL AND NOT paused AND release_per_minute IS NULL AND GREATEST(changed_at, latest.at) < NOW(3) - INTERVAL 10 SECOND,
                LEAST(entries - offered, (SELECT COUNT(*) FROM orders WHERE sale_no = :sale AND state = 'free'))
                  + (SELECT COUNT(*) FROM waiting_entries w JOIN free USING (item_no) WHERE w.sale_no = :sale AND needs <= units),
                0) AS unitsNotOffered
            FROM draws JOIN sales USING (sale_no), won, latest
            WHERE sale_no = :sale""";

    private DrawRows() {}

    /** Empty for a sale that is not a draw. */
    static Optional<Promise> judge(JdbcClient jdbc, int saleNo) {
        return jdbc.sql("SELECT offered FROM draws JOIN sales USING (sale_no) WHERE sale_no = ? AND mode = 'draw'")
                .param(saleNo)
                .query(Integer.class)
                .optional()
                .map(offered -> Promise.counted(
                        "Units go to the best ranks, each once",
                        jdbc.sql(BREACHES).param("sale", saleNo).param("offered", offered)));
    }
}
