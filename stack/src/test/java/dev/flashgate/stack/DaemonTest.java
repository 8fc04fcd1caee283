package dev.flashgate.stack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.base.Waiting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DaemonTest {
    /** Like an Nginx that is replacing its workers. */
    private record Forking() implements Server {
        @Override
        public String name() {
            return "forking";
        }

        @Override
        public List<Integer> ports() {
            return List.of();
        }

        @Override
        public ProcessBuilder prepare(Path folder) {
            return new ProcessBuilder(
                    "sh", "-c", "touch begun; for n in $(seq 300); do sleep 90 & sleep 0.002; done; wait");
        }

        @Override
        public boolean isReady() {
            return true;
        }
    }

    @Test
    void aKillAlsoEndsWhatIsForkedMeanwhile(@TempDir Path folder) throws IOException {
        var daemon = new Daemon(new Forking(), folder);
        daemon.launch();
        Waiting.until(Duration.ofMinutes(1), () -> Files.exists(daemon.folder().resolve("begun")));
        assertThat(daemon.members()).isNotEmpty();

        daemon.kill();

        assertThat(daemon.members()).isEmpty();
    }
}
