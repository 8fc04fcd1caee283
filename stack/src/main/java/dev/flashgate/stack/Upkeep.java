package dev.flashgate.stack;

import dev.flashgate.base.Failure;
import dev.flashgate.base.Waiting;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;

/** Repeats one job each second for as long as this process lives. */
public final class Upkeep {
    static final Duration INTERVAL = Duration.ofSeconds(1);

    public interface Job {
        void run() throws IOException;
    }

    private Upkeep() {}

    /** A failure that repeats is logged once. */
    public static void start(String name, Job job) {
        Thread.ofPlatform().name(name).daemon().start(() -> {
            String lastFailure = "";
            while (true) {
                Waiting.pause(INTERVAL);
                try {
                    job.run();
                    lastFailure = "";
                } catch (IOException | RuntimeException e) {
                    if (!e.toString().equals(lastFailure)) {
                        note(
                                name,
                                e instanceof Failure
                                        ? "" + e.getMessage()
                                        : "upkeep failed, and is tried again each second: " + e);
                    }
                    lastFailure = e.toString();
                }
            }
        });
    }

    /** Tells the operator what was done, or could not be. */
    static void note(String name, String text) {
        System.err.println(Instant.now() + " " + name + ": " + text);
    }
}
