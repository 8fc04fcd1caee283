package dev.flashgate.traffic;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class TallyTest {
    @Test
    void buyersAreToldApartByTheirBytesAlone() {
        var random = new Random(1);
        for (int round = 0; round < 200; round++) {
            List<String> buyers = random.ints(random.nextInt(20), 0, 6)
                    .mapToObj(List.of("a", "A", "a ", "\n", "王", "ÿ")::get)
                    .toList();
            var item = new ByteArrayOutputStream();
            item.writeBytes("60 sale 2 v1 v2".getBytes(UTF_8));
            buyers.forEach(buyer -> {
                item.write(0xFF);
                item.writeBytes(buyer.getBytes(UTF_8));
            });

            Tally tally = Tally.parse(item.toByteArray());
            assertThat(tally.buyers()).hasSameSizeAs(Set.copyOf(buyers));
            assertThat(tally.visitors()).containsExactly("v1", "v2");
        }
    }
}
