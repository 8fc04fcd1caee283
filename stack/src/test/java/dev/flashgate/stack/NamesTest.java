package dev.flashgate.stack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NamesTest {
    @Test
    void theLastSearchLineCounts(@TempDir Path folder) throws IOException {
        Names.Rules rules = Names.rules(Files.writeString(folder.resolve("resolv.conf"), """
                domain old.test
                search shop.test. . cluster.test # comment
                options edns0 ndots:5
                """));
        assertThat(rules.search()).containsExactly("shop.test", "cluster.test");
        assertThat(rules.ndots()).isEqualTo(5);
        assertThat(Names.rules(folder.resolve("none")).search()).isEmpty();
    }

    @Test
    void aNameOnLoopbackGivesWayToTheOneAddressThatOthersReach() {
        assertThat(outward("192.0.2.5")).isEqualTo("192.0.2.5:80");
        assertThat(outward("192.0.2.5", "10.0.0.5")).isEqualTo("10.0.0.5:80");
        assertThat(outward()).isEqualTo("shop:80");
        assertThatThrownBy(() -> outward("10.0.0.5", "172.17.0.1"))
                .hasMessageContainingAll("/etc/hosts", "shop", "10.0.0.5, 172.17.0.1");
    }

    @Test
    void loopbackThatWasAskedForStaysLoopback() {
        assertThat(new Address("localhost", 80).ipsToBind()).containsExactly("127.0.0.1");
        assertThat(new Address("127.0.1.1", 80).ipsToBind()).containsExactly("127.0.1.1");
    }

    private static String outward(String... own) {
        return new Address("shop", 80)
                .outwardAmong(Stream.of(own).map(InetAddress::ofLiteral).toList())
                .toString();
    }
}
