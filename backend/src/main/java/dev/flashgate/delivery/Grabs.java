package dev.flashgate.delivery;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import dev.flashgate.order.Order;
import dev.flashgate.platform.Faults;
import dev.flashgate.platform.RedisLocks;
import dev.flashgate.web.EdgeReply;
import dev.flashgate.web.Problem;
import dev.flashgate.web.Relay;
import jakarta.servlet.http.HttpServlet;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.Gatherers;
import org.springframework.boot.web.servlet.ServletRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;
import redis.clients.jedis.exceptions.JedisException;

/** Takes an edge's batch of grabs. For each job one courier tries, and all are answered from the row. */
@Component
class Grabs {
    private static final int PARALLEL_JOBS = 4;

    /** Longer than a dead backend's lock lasts. */
    private static final Duration LOCK_WAIT = Duration.ofSeconds(2);

    private static final Duration LOCK_POLL = Duration.ofMillis(10);

    record Grab(String orderId, String courier) {}

    private final Jobs jobs;
    private final RedisLocks locks;

    private final JobViews views;

    Grabs(Jobs jobs, RedisLocks locks, JobViews views) {
        this.views = views;
        this.jobs = jobs;
        this.locks = locks;
    }

    @Bean
    ServletRegistrationBean<HttpServlet> grabsEndpoint() {
        return Relay.at("grabs", Grab[].class, grab -> grab, this::grab);
    }

    private List<EdgeReply.Item> grab(List<Grab> grabs) {
        var replies = new ConcurrentHashMap<Grab, EdgeReply.Item>();
        grabs.stream().collect(groupingBy(Grab::orderId)).values().stream()
                .gather(Gatherers.mapConcurrent(PARALLEL_JOBS, this::answer))
                .forEach(replies::putAll);
        return grabs.stream().map(grab -> requireNonNull(replies.get(grab))).toList();
    }

    private Map<Grab, EdgeReply.Item> answer(List<Grab> rivals) {
        Function<Grab, EdgeReply.Item> reply;
        try {
            Job job = decide(Order.parseId(rivals.getFirst().orderId), rivals.getFirst().courier);
            reply = grab -> EdgeReply.Item.of(() -> views.of(job.heldBy(grab.courier)));
        } catch (Problem problem) {
            reply = _ -> EdgeReply.Item.of(problem);
        }
        return rivals.stream().distinct().collect(toMap(grab -> grab, reply));
    }

    /** Whoever misses the lock waits for the row, since the lock's holder may fail, or be the same courier. */
    private Job decide(long orderId, String courier) {
        long start = System.nanoTime();
        Job job = jobs.require(orderId);
        while (job.state() == Job.State.OPEN) {
            if (System.nanoTime() - start > LOCK_WAIT.toNanos()) {
                throw new Problem(503, "busy", "Not decided yet. Send the same request again.");
            }
            job = tryToTake(orderId, courier).orElseGet(() -> {
                LockSupport.parkNanos(LOCK_POLL.toNanos());
                return jobs.require(orderId);
            });
        }
        return job;
    }

    private Optional<Job> tryToTake(long orderId, String courier) {
        try {
            return locks.tryWith("job:" + orderId, () -> jobs.take(orderId, courier));
        } catch (JedisException e) {
            Faults.log("lock a job", e);
            return Optional.of(jobs.take(orderId, courier)); // the lock only sheds load
        }
    }
}
