package dev.flashgate.platform;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;

/** Background work. Each chore looks for subjects four times a second; a slow subject never holds up the others. */
@Component
public class Chores implements SmartLifecycle {
    private static final Duration PERIOD = Duration.ofMillis(250);

    private final List<Runnable> rounds = new ArrayList<>();
    private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
    private final CountDownLatch stopping = new CountDownLatch(1);
    private volatile boolean started;

    /**
     * Adds a chore that works on each subject in a thread of its own.
     *
     * @param subjects what needs work now; one that is still being worked on is skipped
     * @param step does a bounded piece of the work, and says whether more is ready
     */
    public <T> void add(
            String activity, int parallelism, Supplier<? extends Collection<T>> subjects, Predicate<T> step) {
        Consumer<Collection<T>> crew = crew(activity, parallelism, step);
        add(activity, () -> crew.accept(subjects.get()));
    }

    /** The same without the looking, for chores that share one search for their subjects. */
    public <T> Consumer<Collection<T>> crew(String activity, int parallelism, Predicate<T> step) {
        Set<T> busy = ConcurrentHashMap.newKeySet();
        var turns = new Semaphore(parallelism, true);
        return subjects -> {
            for (T subject : subjects) {
                if (busy.add(subject)) {
                    threads.execute(() -> {
                        attempt(activity, () -> stepUntilDone(turns, () -> step.test(subject)));
                        busy.remove(subject);
                    });
                }
            }
        };
    }

    public void add(String activity, Runnable round) {
        addEvery(PERIOD, activity, round);
    }

    public void addEvery(Duration period, String activity, Runnable round) {
        rounds.add(() -> repeat(period, () -> attempt(activity, round)));
    }

    private void stepUntilDone(Semaphore turns, BooleanSupplier step) {
        boolean more = true;
        while (more) {
            turns.acquireUninterruptibly();
            try {
                more = isRunning() && step.getAsBoolean();
            } finally {
                turns.release();
            }
        }
    }

    private void attempt(String activity, Runnable work) {
        try {
            work.run();
        } catch (RuntimeException e) {
            if (isRunning()) {
                Faults.log(activity, e);
            }
        }
    }

    private void repeat(Duration period, Runnable round) {
        try {
            do {
                round.run();
            } while (!stopping.await(period.toMillis(), TimeUnit.MILLISECONDS));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void start() {
        started = true;
        rounds.forEach(threads::execute);
    }

    @Override
    public void stop() {
        stopping.countDown();
        threads.shutdown();
        try {
            threads.awaitTermination(3, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public boolean isRunning() {
        return started && stopping.getCount() > 0;
    }

    /** Stops after the web server has finished its requests. */
    @Override
    public int getPhase() {
        return 0;
    }
}
