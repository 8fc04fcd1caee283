package dev.flashgate.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class AuditCostIT {
    private static final int ORDERS = 2000;

    private final Site site = Site.shared();

    private long rowsRead() {
        return Long.parseLong(site.sql(
                        "SELECT variable_value FROM performance_schema.global_status WHERE variable_name = 'Innodb_rows_read'")
                .getFirst());
    }

    /** Right after a rush, MySQL's statistics still describe the tables as they were before it. */
    @Test
    void anAuditReadsEachPaymentOnlyAFewTimesWhateverTheStatisticsSay() {
        TestSale sale = site.sale(ORDERS);
        String ofSale = " WHERE sale_no = "
                + site.sql("SELECT sale_no FROM sales WHERE id = ?", sale.id()).getFirst();
        site.sql("UPDATE orders SET user_id = order_id, state = 'refunded', held_at = NOW()" + ofSale);
        site.sql("INSERT INTO payments (payment_id, order_id, amount, currency, outcome, reported_at)"
                + " SELECT order_id, order_id, " + TestSale.PRICE + ", 'USD', 'confirmed', NOW() FROM orders" + ofSale);
        site.sql("ANALYZE TABLE payments");
        site.sql("UPDATE mysql.innodb_index_stats SET stat_value = 1"
                + " WHERE table_name = 'payments' AND index_name = 'by_order' AND stat_name LIKE 'n_diff%'");
        site.sql("FLUSH TABLE payments");

        long before = rowsRead();
        sale.get("/audit").expect(200);
        long read = rowsRead() - before;
        site.sql("DELETE payments FROM payments JOIN orders USING (order_id)" + ofSale);
        site.sql("UPDATE orders SET user_id = '0', state = 'free', held_at = NULL" + ofSale);
        site.sql("ANALYZE TABLE payments");

        assertThat(read).isBetween((long) ORDERS, ORDERS * ORDERS / 4L);
    }
}
