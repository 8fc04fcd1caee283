package dev.flashgate.platform;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import org.springframework.dao.QueryTimeoutException;
import org.springframework.dao.TransientDataAccessResourceException;

/** Turns concurrent calls into batches: those that arrive while one batch is handled form the next. */
public final class Batcher<T, R> {
    private static final Duration MAX_WAIT = Duration.ofSeconds(15);

    private record Call<T, R>(T item, CompletableFuture<R> result) {}

    private final BlockingQueue<Call<T, R>> queue;
    private final int maxBatch;
    private final Function<List<T>, List<R>> handler;

    /** @param handler gives one result for each item, in order */
    public Batcher(int maxBatch, int maxQueued, Function<List<T>, List<R>> handler) {
        this.queue = new ArrayBlockingQueue<>(maxQueued);
        this.maxBatch = maxBatch;
        this.handler = handler;
        Thread.ofPlatform().daemon().name("batcher").start(this::handleBatches);
    }

    public R submit(T item) {
        var call = new Call<T, R>(item, new CompletableFuture<>());
        if (!queue.offer(call)) {
            throw new TransientDataAccessResourceException("too many calls are waiting");
        }
        try {
            return call.result.get(MAX_WAIT.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException fault ? fault : new IllegalStateException(e);
        } catch (TimeoutException | InterruptedException e) {
            throw new QueryTimeoutException("the batch did not finish in time", e);
        }
    }

    private void handleBatches() {
        try {
            while (true) {
                var calls = new ArrayList<Call<T, R>>();
                calls.add(queue.take());
                queue.drainTo(calls, maxBatch - 1);
                handle(calls);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void handle(List<Call<T, R>> calls) {
        try {
            List<R> results = handler.apply(calls.stream().map(Call::item).toList());
            for (int i = 0; i < calls.size(); i++) {
                calls.get(i).result.complete(results.get(i));
            }
        } catch (RuntimeException e) {
            calls.forEach(call -> call.result.completeExceptionally(e));
        }
    }
}
