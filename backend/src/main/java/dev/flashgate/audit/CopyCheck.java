package dev.flashgate.audit;

import dev.flashgate.ledger.Basket;
import dev.flashgate.mirror.SaleKeys;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import redis.clients.jedis.UnifiedJedis;
import redis.clients.jedis.params.ScanParams;

/**
 * Compares a sale's copy in Redis with its rows. The two cannot be read at one instant, so only a difference that is
 * still there on a second look counts.
 */
final class CopyCheck {
    private static final int PAGE = 10_000;
    private static final long SPREAD = 0x9E3779B97F4A7C15L;
    private static final Duration SETTLING_TIME = Duration.ofMillis(1500);

    record Differences(
            long winnersWithoutOrder, long ordersUnknownToRedis, long freeButNotOnSale, long onSaleButNotFree) {
        static final Differences NONE = new Differences(0, 0, 0, 0);
    }

    private record Look(Balance free, Balance live) {}

    private final StoredRows rows;
    private final UnifiedJedis redis;
    private final SaleKeys keys;

    private final UnitRows units;

    CopyCheck(StoredRows rows, UnitRows units, UnifiedJedis redis) {
        this.units = units;
        this.rows = rows;
        this.redis = redis;
        keys = SaleKeys.of(rows.sale);
    }

    Differences differences() throws SQLException, InterruptedException {
        Look first = look();
        if (first.free.isEven() && first.live.isEven()) {
            return Differences.NONE;
        }
        Thread.sleep(SETTLING_TIME);
        Look second = look();
        Balance.Surplus live = first.live.lastingUntil(second.live);
        Balance.Surplus free = first.free.lastingUntil(second.free);
        return new Differences(live.inRedis(), live.inMysql(), free.inMysql(), free.inRedis());
    }

    private Look look() throws SQLException {
        var look = new Look(new Balance(), new Balance());
        rows.scan(
                row -> look.free.inMysql(fingerprint(row)),
                (buyer, orderId) -> look.live.inMysql(fingerprint(buyer, orderId)));
        Consumer<Basket.Row> onSale = row -> look.free.inRedis(fingerprint(row));
        units.items().forEach(item -> scanList(item.itemNo(), onSale));
        redis.hvals(keys.pending())
                .forEach(basket -> Basket.parse(basket).rows().forEach(onSale));
        scanWinners((buyer, orderId) -> look.live.inRedis(fingerprint(buyer, Long.parseLong(orderId))));
        return look;
    }

    private void scanList(int item, Consumer<Basket.Row> row) {
        List<String> page;
        long start = 0;
        do {
            page = redis.lrange(keys.free(item), start, start + PAGE - 1);
            page.forEach(id -> row.accept(new Basket.Row(Long.parseLong(id), item)));
            start += PAGE;
        } while (page.size() == PAGE);
    }

    private void scanWinners(BiConsumer<String, String> winner) {
        String cursor = ScanParams.SCAN_POINTER_START;
        do {
            var page = redis.hscan(keys.winners(), cursor, new ScanParams().count(PAGE));
            page.getResult().forEach(entry -> winner.accept(entry.getKey(), entry.getValue()));
            cursor = page.getCursor();
        } while (!cursor.equals(ScanParams.SCAN_POINTER_START));
    }

    private static long fingerprint(String buyer, long orderId) {
        return orderId * SPREAD + buyer.hashCode();
    }

    private static long fingerprint(Basket.Row row) {
        return row.id() * SPREAD + row.item();
    }
}
