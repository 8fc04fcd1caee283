package dev.flashgate.delivery;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.flashgate.web.Caller;
import dev.flashgate.web.Problem;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.mvc.method.annotation.SseEmitter;

/** The boards that are connected to this backend. Each has its own queue, so a slow phone holds up nobody. */
@Component
class Watchers {
    /** Tells a board to read the jobs again. */
    static final String REFRESH = "{\"refresh\":true}";

    private static final int MAX_WATCHERS = 5000;
    /** Room for a few devices, and for streams whose end has not been noticed yet. */
    private static final int MAX_PER_COURIER = 8;

    private static final int MAX_QUEUED = 64;

    /** Shorter than the edge waits for a backend's next byte. */
    private static final Duration HEARTBEAT = Duration.ofSeconds(5);

    /** Connecting again has the token checked again. */
    private static final Duration LIFETIME = Duration.ofMinutes(5);

    private final Map<BlockingQueue<String>, Caller> couriers = new ConcurrentHashMap<>();
    private volatile boolean closing;

    synchronized SseEmitter add(Caller courier) {
        if (Collections.frequency(couriers.values(), courier) >= MAX_PER_COURIER) {
            throw new Problem(429, "rate_limited", "This courier has too many boards open. Close one.");
        } else if (couriers.size() >= MAX_WATCHERS) {
            throw new Problem(503, "busy", "Too many boards are open. Read the list of jobs instead.");
        }
        var stream = new SseEmitter(0L);
        var queue = new ArrayBlockingQueue<>(MAX_QUEUED, false, List.of(REFRESH));
        couriers.put(queue, courier);
        Thread.startVirtualThread(() -> feed(stream, queue));
        return stream;
    }

    synchronized void tell(String message) {
        for (BlockingQueue<String> queue : couriers.keySet()) {
            if (!queue.offer(message)) {
                queue.clear();
                queue.add(REFRESH);
            }
        }
    }

    /** A graceful stop would otherwise wait for every stream. */
    @EventListener(ContextClosedEvent.class)
    void close() {
        closing = true;
        tell(REFRESH);
    }

    private void feed(SseEmitter stream, BlockingQueue<String> queue) {
        long start = System.nanoTime();
        try {
            while (!closing && System.nanoTime() - start < LIFETIME.toNanos()) {
                String message = queue.poll(HEARTBEAT.toMillis(), TimeUnit.MILLISECONDS);
                stream.send(
                        message == null
                                ? SseEmitter.event().comment("")
                                : SseEmitter.event().data(message.getBytes(UTF_8)));
            }
            stream.complete();
        } catch (IOException | IllegalStateException | InterruptedException gone) {
            // The board has left, and the container ends its request.
        } finally {
            couriers.remove(queue);
        }
    }
}
