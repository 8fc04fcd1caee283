package dev.flashgate.webhook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.UnknownHostException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DeliveryTest {
    @Test
    void retriesGoOnForMoreThanADayAndThenStop() {
        List<Duration> waits = IntStream.range(0, 100)
                .mapToObj(n -> new Delivery("id", "{}", n).nextWait())
                .flatMap(Optional::stream)
                .toList();
        assertThat(waits).isSorted().hasSizeLessThan(100);
        assertThat(waits.stream().reduce(Duration.ZERO, Duration::plus)).isGreaterThan(Duration.ofDays(1));
    }

    /** The addresses are literals, so nothing is looked up or contacted. */
    @Test
    void linkLocalAddressesAreRefusedBeforeAnyConnection() throws UnknownHostException {
        var resolver = new Sender.NoLinkLocal();
        assertThat(resolver.resolve("127.0.0.1")).hasSize(1);
        assertThatThrownBy(() -> resolver.resolve("169.254.7.7")).hasMessageContaining("link-local");
        assertThatThrownBy(() -> resolver.resolve("fe80::7")).hasMessageContaining("link-local");
    }
}
