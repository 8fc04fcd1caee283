package dev.flashgate.e2e;

import static dev.flashgate.e2e.Site.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntSupplier;
import org.junit.jupiter.api.Test;

/** Time in which no payment can be taken. The drill has outages of every server. */
class OutagesIT {
    private final Site site = Site.shared();

    @Test
    void anOutageMovesTheDeadlineThatBuyersSeeByItsLength() throws Throwable {
        TestSale sale = site.sale(2);
        String held = sale.winAtLast("a");
        String paid = sale.winAtLast("b");
        site.pay(paid);
        Function<String, Instant> deadline =
                order -> Instant.parse(site.order(order).get("expiresAt"));
        Instant before = deadline.apply(held);
        Instant paidBefore = deadline.apply(paid);
        TestSale extended = site.sale(1);
        String kept = extended.winAtLast("a");
        extended.keepHolds();
        // An outage is counted from the last beat, and only its part after the win moves the deadline.
        eventually(() -> assertThat(
                        site.sql("SELECT 1 FROM heartbeat JOIN orders ON beat_at > held_at WHERE order_id = " + held))
                .isNotEmpty());
        site.frozen(
                "edge",
                () -> eventually(() -> assertThat(site.sql(
                                "SELECT 1 FROM heartbeat WHERE beat_at < UTC_TIMESTAMP(3) - INTERVAL 3 SECOND"))
                        .isNotEmpty()));
        eventually(() -> assertThat(deadline.apply(held)).isAfterOrEqualTo(before.plusSeconds(3)));
        assertThat(deadline.apply(paid)).isEqualTo(paidBefore);
        // What the outage added to an extension goes with the rest of it.
        Reply shortened = extended.post("/shorten-holds", null).expect(200);
        assertThat(deadline.apply(kept)).isEqualTo(Instant.parse(shortened.get("holdsUntil")));
        sale.assertSound();
    }

    /** A trigger gives the error that a full disk gives, and a view stands in the way of the write that looks for room. */
    @Test
    void aDiskWithRoomForTheHeartbeatAloneIsAnOutage() {
        String order = site.sale(1).winAtLast("a");
        Instant before = Instant.parse(site.order(order).get("expiresAt"));
        site.sql("CREATE VIEW room_probe AS SELECT 1");
        site.sql(
                "CREATE TRIGGER no_room BEFORE INSERT ON payments FOR EACH ROW SIGNAL SQLSTATE 'HY000' SET MYSQL_ERRNO = 1114");
        try {
            site.admin(
                            "POST",
                            "/admin/orders/" + order + "/payments",
                            Map.of("paymentId", "pay-" + order, "amount", TestSale.PRICE, "currency", "USD"))
                    .expect(503);
            eventually(() -> assertThat(Instant.parse(site.order(order).get("expiresAt")))
                    .isAfter(before.plusSeconds(2)));
            site.admin("GET", "/admin/health", null).expect(503);
        } finally {
            site.sql("DROP TRIGGER no_room; DROP VIEW room_probe");
        }
        eventually(() -> site.admin("GET", "/admin/health", null).expect(200));
        assertThat(site.pay(order).get("outcome")).isEqualTo("confirmed");
    }

    @Test
    void theAuditFindsAHoldThatAnOutageCutShort() {
        TestSale sale = site.sale(1, fields -> fields.put("holdSeconds", 1).put("graceSeconds", 0));
        String order = sale.winAtLast("a");
        eventually(() -> assertThat(site.order(order).get("state")).isEqualTo("expired"));
        site.sql("INSERT INTO outages (began_at, ended_at) SELECT held_at, closed_at FROM orders WHERE order_id = "
                + order);
        try {
            assertThat(sale.get("/audit")
                            .json()
                            .at("/promises/P8/breaches/holdsCutShort")
                            .asInt())
                    .isOne();
        } finally {
            site.sql("DELETE outages FROM outages JOIN orders ON began_at = held_at WHERE order_id = " + order);
        }
    }

    @Test
    void readinessNeedsBothStoresToTakeAWrite() {
        IntSupplier readiness = () ->
                Site.send("GET", site.keys.adminUrl() + "/readyz", null, "").status();
        eventually(() -> assertThat(readiness.getAsInt()).isEqualTo(200));
        site.sql("SET GLOBAL super_read_only = ON");
        try {
            assertThat(readiness.getAsInt()).isEqualTo(503);
        } finally {
            site.sql("SET GLOBAL read_only = OFF");
        }
        site.redis(redis -> redis.configSet("min-replicas-to-write", "1"));
        try {
            assertThat(readiness.getAsInt()).isEqualTo(503);
        } finally {
            site.redis(redis -> redis.configSet("min-replicas-to-write", "0"));
        }
        eventually(() -> assertThat(readiness.getAsInt()).isEqualTo(200));
    }
}
