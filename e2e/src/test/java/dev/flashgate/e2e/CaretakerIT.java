package dev.flashgate.e2e;

import static dev.flashgate.e2e.Site.eventually;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.stack.Daemon;
import dev.flashgate.stack.Stack;
import dev.flashgate.stack.StackFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The process that looks after a local stack. */
class CaretakerIT {
    private static final int MEGABYTE = 1 << 20;

    @Test
    void itBoundsTheLogsAndLivesAsLongAsTheStack() throws IOException {
        Site site = new Site(Stack.scratch(false, false));
        Stack stack = site.stack;
        assertThat(site.keys.processes()).extracting(StackFile.Member::role).doesNotContain("caretaker");
        for (Daemon daemon : List.of(stack.daemon("edge"), stack.daemon("redis-1"), stack.caretaker())) {
            Path log = daemon.folder().resolve("output.log");
            Files.writeString(log, "x".repeat(12 * MEGABYTE) + "the end", APPEND);
            eventually(() -> assertThat(Files.size(log)).isLessThan(MEGABYTE));
            assertThat(daemon.folder().resolve("output.log.1")).hasSize(10 * MEGABYTE);
        }
        site.redis(redis -> redis.eval("redis.log(redis.LOG_WARNING, 'still logging')"));
        assertThat(Files.readString(stack.daemon("redis-1").folder().resolve("output.log")))
                .contains("still logging")
                .doesNotContain("\0");

        stack.caretaker().kill();
        stack.up(_ -> {});
        assertThat(stack.caretaker().isRunning()).isTrue();
        stack.daemons().forEach(Daemon::kill);
        eventually(() -> assertThat(stack.caretaker().isRunning()).isFalse());
        assertThat(stack.daemons()).noneMatch(Daemon::isRunning);
        stack.discard();
    }
}
