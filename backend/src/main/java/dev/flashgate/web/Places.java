package dev.flashgate.web;

import java.util.concurrent.Semaphore;

/** A bound on the calls of one kind that are under way, so that they cannot take every thread. */
public final class Places {
    /** One call's place, until it is closed. */
    public interface Place extends AutoCloseable {
        @Override
        void close();
    }

    private final Semaphore free;
    private final String refusal;

    public Places(int count, String calls) {
        free = new Semaphore(count);
        refusal = "%d %s are under way. Send the same request again.".formatted(count, calls);
    }

    public Place take() {
        if (!free.tryAcquire()) {
            throw new Problem(503, "busy", refusal);
        }
        return free::release;
    }
}
