package dev.flashgate.base;

import java.time.Duration;
import java.util.function.BooleanSupplier;

/** Polls for a condition. */
public final class Waiting {
    private static final Duration INTERVAL = Duration.ofMillis(25);

    private Waiting() {}

    /** Says whether the condition came true in time. */
    public static boolean until(Duration limit, BooleanSupplier condition) {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - start > limit.toNanos()) {
                return false;
            }
            pause(INTERVAL);
        }
        return true;
    }

    public static void pause(Duration time) {
        try {
            Thread.sleep(time);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Failure("interrupted");
        }
    }
}
