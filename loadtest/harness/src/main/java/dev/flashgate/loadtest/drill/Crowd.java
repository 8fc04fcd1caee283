package dev.flashgate.loadtest.drill;

import dev.flashgate.base.Waiting;
import dev.flashgate.loadtest.http.BuyersPort;
import dev.flashgate.stack.StackFile;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** People who click as the page would, and remember all that they are told. Some click again after winning. */
final class Crowd implements AutoCloseable {
    private static final int CLICKERS = 16;
    private static final int CLICKERS_IN_A_STAMPEDE = 128;
    private static final Duration STROLL = Duration.ofMillis(200);

    /** An entry in a draw has no order. */
    record Win(String buyer, String orderId) {}

    private record Click(String person, String path, Instant firstSentAt) {}

    final Set<Win> wins = ConcurrentHashMap.newKeySet();

    /** Winners who asked again and were turned away, or were told while no win could be safe. */
    final Set<String> disowned = ConcurrentHashMap.newKeySet();

    private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
    private final BuyersPort port;
    private final boolean couriers;
    private final Work work;
    private final long seed;

    /** Everyone goes for the first. Couriers go on to the next once it is taken. */
    private final Queue<String> paths;

    private volatile Duration pause = STROLL;
    private volatile boolean leaving;
    private volatile Instant unsafeSince = Instant.MAX;
    private volatile Instant lastWinAskedAt = Instant.EPOCH;

    private Crowd(StackFile stack, List<String> paths, boolean couriers, Work work, long seed) {
        this.work = work;
        this.seed = seed;
        port = new BuyersPort(stack, couriers);
        this.paths = new ConcurrentLinkedQueue<>(paths);
        this.couriers = couriers;
        if (couriers) {
            pause = STROLL.multipliedBy(5); // so that the jobs outlast the fault
        }
        addClickers(0, CLICKERS);
    }

    static Crowd ofBuyers(StackFile stack, String path, Work work, long seed) {
        return new Crowd(stack, List.of(path), false, work, seed);
    }

    static Crowd ofCouriers(StackFile stack, List<String> jobs, long seed) {
        return new Crowd(
                stack,
                jobs.stream().map(job -> "/api/deliveries/" + job + "/grab").toList(),
                true,
                Work.GRABS,
                seed);
    }

    boolean hasWonSince(Instant time) {
        return lastWinAskedAt.isAfter(time);
    }

    /** Whoever first clicks from now on, and is told of a win, counts as lost. */
    void expectNoWins() {
        unsafeSince = Instant.now();
    }

    void expectWins() {
        unsafeSince = Instant.MAX;
    }

    /** Grows, and clicks as fast as it is answered from now on. */
    void stampede() {
        pause = Duration.ZERO;
        addClickers(CLICKERS, CLICKERS_IN_A_STAMPEDE);
    }

    @Override
    public void close() {
        leaving = true;
        threads.close();
        port.close();
    }

    private void addClickers(int first, int end) {
        for (int clicker = first; clicker < end; clicker++) {
            var random = new Random(seed * CLICKERS_IN_A_STAMPEDE + clicker);
            threads.execute(() -> keepClicking(random));
        }
    }

    private void keepClicking(Random random) {
        var winners = new ArrayList<Click>();
        for (String path = paths.peek(); path != null && !leaving; path = paths.peek()) {
            boolean again = !winners.isEmpty() && random.nextInt(4) == 0;
            Click click = again
                    ? winners.get(random.nextInt(winners.size()))
                    : new Click(new UUID(random.nextLong(), random.nextLong()).toString(), path, Instant.now());
            BuyersPort.Reply reply = send(click, again);
            // Half of the undecided give up, so that only the backends can finish their claims.
            while (reply.isUndecided() && !leaving && random.nextBoolean()) {
                Waiting.pause(STROLL);
                reply = send(click, again);
            }
            if (reply.succeeded()) {
                winners.add(click);
                if (click.firstSentAt.isAfter(unsafeSince)) {
                    disowned.add(click.person);
                }
            } else if (again && !reply.isUndecided()) {
                disowned.add(click.person);
            }
            if (couriers && !reply.isUndecided()) {
                paths.remove(click.path);
            }
            Waiting.pause(pause);
        }
    }

    private BuyersPort.Reply send(Click click, boolean again) {
        Instant askedAt = Instant.now();
        BuyersPort.Reply reply = port.send("POST", click.path + work.queryOf(click.person), click.person);
        if (reply.succeeded()) {
            wins.add(new Win(click.person, reply.text("orderId")));
        }
        if (reply.status() == (couriers ? 200 : 201) && !again) {
            lastWinAskedAt = askedAt;
        }
        return reply;
    }
}
