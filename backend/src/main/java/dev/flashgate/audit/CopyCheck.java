package dev.flashgate.audit;

import java.sql.SQLException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import redis.clients.jedis.UnifiedJedis;
import redis.clients.jedis.params.ScanParams;

/**
 * Compares a sale's copy in Redis with its rows. The two cannot be read at one instant, so only a difference that is
 * still there on a second look counts.
 */
final class CopyCheck {
    private static final int PAGE = 10_000;
    private static final Duration SETTLING_TIME = Duration.ofMillis(1500);

    record Differences(
            long winnersWithoutOrder, long ordersUnknownToRedis, long freeButNotOnSale, long onSaleButNotFree) {
        static final Differences NONE = new Differences(0, 0, 0, 0);
    }

    private final StoredRows rows;
    private final UnifiedJedis redis;
    private final String keyPrefix;

    CopyCheck(StoredRows rows, UnifiedJedis redis, String saleId) {
        this.rows = rows;
        this.redis = redis;
        keyPrefix = "fg:{" + saleId + "}:";
    }

    Differences differences() throws SQLException, InterruptedException {
        List<long[]> first = look();
        if (first.stream().allMatch(suspects -> suspects.length == 0)) {
            return Differences.NONE;
        }
        Thread.sleep(SETTLING_TIME);
        List<long[]> second = look();
        long[] counts = IntStream.range(0, first.size())
                .mapToLong(i -> first.get(i).length - without(first.get(i), second.get(i)).length)
                .toArray();
        return new Differences(counts[0], counts[1], counts[2], counts[3]);
    }

    /** The suspects for each field of {@link Differences}, in its order. */
    private List<long[]> look() throws SQLException {
        var freeRows = LongStream.builder();
        var liveRows = LongStream.builder();
        rows.scan(freeRows, (buyer, orderId) -> liveRows.add(fingerprint(buyer, orderId)));
        long[] free = sorted(freeRows);
        long[] live = sorted(liveRows);
        long[] onSale = idsOnSale();
        long[] winners = winners();
        return List.of(without(winners, live), without(live, winners), without(free, onSale), without(onSale, free));
    }

    private long[] idsOnSale() {
        var ids = LongStream.builder();
        List<String> page;
        long start = 0;
        do {
            page = redis.lrange(keyPrefix + "free", start, start + PAGE - 1);
            page.forEach(id -> ids.add(Long.parseLong(id)));
            start += PAGE;
        } while (page.size() == PAGE);
        redis.hvals(keyPrefix + "pending").forEach(id -> ids.add(Long.parseLong(id)));
        return sorted(ids);
    }

    private long[] winners() {
        var winners = LongStream.builder();
        String cursor = ScanParams.SCAN_POINTER_START;
        do {
            var page = redis.hscan(keyPrefix + "winners", cursor, new ScanParams().count(PAGE));
            page.getResult()
                    .forEach(winner -> winners.add(fingerprint(winner.getKey(), Long.parseLong(winner.getValue()))));
            cursor = page.getCursor();
        } while (!cursor.equals(ScanParams.SCAN_POINTER_START));
        return sorted(winners);
    }

    /** Eight bytes for a pair, so that ten million of them fit in memory. */
    private static long fingerprint(String buyer, long orderId) {
        return orderId * 0x9E3779B97F4A7C15L + buyer.hashCode();
    }

    private static long[] sorted(LongStream.Builder values) {
        long[] array = values.build().toArray();
        Arrays.sort(array);
        return array;
    }

    private static long[] without(long[] sorted, long[] sortedOthers) {
        return LongStream.of(sorted)
                .filter(value -> Arrays.binarySearch(sortedOthers, value) < 0)
                .toArray();
    }
}
