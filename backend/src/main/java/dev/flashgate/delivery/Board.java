package dev.flashgate.delivery;

import dev.flashgate.platform.Chores;
import dev.flashgate.platform.Faults;
import dev.flashgate.platform.Json;
import dev.flashgate.platform.Literals;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.springframework.stereotype.Component;
import redis.clients.jedis.JedisPubSub;
import redis.clients.jedis.UnifiedJedis;

/** Carries changed jobs to every backend's watchers, through Redis Pub/Sub. A message may be lost, so boards also re-read. */
@Component
class Board {
    private static final String CHANNEL = "fg:jobs";
    private static final int MAX_JOBS_IN_A_MESSAGE = 100;

    private final UnifiedJedis redis;
    private final JobMapper table;
    private final JobViews views;
    private final Watchers watchers;
    private final AtomicBoolean subscribed = new AtomicBoolean();

    Board(UnifiedJedis redis, JobMapper table, JobViews views, Watchers watchers, Chores chores) {
        this.views = views;
        this.redis = redis;
        this.table = table;
        this.watchers = watchers;
        chores.add("subscribe to jobs", () -> {
            if (subscribed.compareAndSet(false, true)) {
                Thread.startVirtualThread(this::listen);
            }
        });
    }

    /** The change is already safe in MySQL, so a failure here only delays the boards. */
    void announce(List<Long> orderIds) {
        try {
            redis.publish(
                    CHANNEL,
                    orderIds.size() > MAX_JOBS_IN_A_MESSAGE
                            ? Watchers.REFRESH
                            : Json.write(Map.of("jobs", views.of(table.find(Literals.numbers(orderIds))))));
        } catch (RuntimeException e) {
            Faults.log("announce jobs", e);
        }
    }

    private void listen() {
        try {
            redis.subscribe(
                    new JedisPubSub() {
                        @Override
                        public void onSubscribe(String channel, int channels) {
                            watchers.tell(Watchers.REFRESH);
                        }

                        @Override
                        public void onMessage(String channel, String message) {
                            watchers.tell(message);
                        }
                    },
                    CHANNEL);
        } catch (RuntimeException e) {
            Faults.log("listen for jobs", e);
        } finally {
            subscribed.set(false);
        }
    }
}
