package dev.flashgate.audit;

import java.util.SplittableRandom;
import java.util.stream.LongStream;

/**
 * The difference between two sets of any size, in fixed memory. MySQL's members are added to hashed buckets and Redis's
 * taken away, so only a bucket with a difference is left with anything in it.
 */
final class Balance {
    private static final int BUCKET_BITS = 19;

    /** Lower bounds, since differences in one bucket can hide each other's number, though not their presence. */
    record Surplus(long inMysql, long inRedis) {}

    private final int[] counts = new int[1 << BUCKET_BITS];
    private final long[] sums = new long[1 << BUCKET_BITS];

    void inMysql(long member) {
        add(member, 1);
    }

    void inRedis(long member) {
        add(member, -1);
    }

    boolean isEven() {
        return LongStream.of(sums).allMatch(sum -> sum == 0);
    }

    /** The differences that a later look found unchanged. */
    Surplus lastingUntil(Balance later) {
        long inMysql = 0;
        long inRedis = 0;
        for (int bucket = 0; bucket < sums.length; bucket++) {
            if (sums[bucket] != 0 && sums[bucket] == later.sums[bucket]) {
                inMysql += counts[bucket] == 0 ? 1 : Math.max(0, counts[bucket]);
                inRedis += counts[bucket] == 0 ? 1 : Math.max(0, -counts[bucket]);
            }
        }
        return new Surplus(inMysql, inRedis);
    }

    private void add(long member, int sign) {
        long hash = new SplittableRandom(member).nextLong();
        int bucket = (int) (hash >>> (Long.SIZE - BUCKET_BITS));
        counts[bucket] += sign;
        sums[bucket] += sign * hash;
    }
}
