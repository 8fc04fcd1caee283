package dev.flashgate.lvs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.flashgate.base.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class ConfigCommandTest {
    @TempDir
    Path out;

    @Test
    void directorsNameEachOtherAndCheckEveryEdge() throws IOException {
        config(Map.of("--port", "9000", "--router-id", "7", "--interface", "bond0.20"));

        assertThat(keepalivedConf("192.0.2.11"))
                .contains("priority 150", "unicast_src_ip 192.0.2.11 unicast_peer { 192.0.2.12 }");
        assertThat(keepalivedConf("192.0.2.12"))
                .contains("priority 100", "unicast_src_ip 192.0.2.12 unicast_peer { 192.0.2.11 }")
                .contains("interface bond0.20 virtual_router_id 7", "virtual_ipaddress { 192.0.2.100/32 }")
                .contains("virtual_server 192.0.2.100 9000 { protocol TCP lvs_method DR")
                .contains("real_server 192.0.2.21 9000 { HTTP_GET { url { path /healthz status_code 200 }")
                .contains("real_server 192.0.2.22 9000 { HTTP_GET");
        assertThat(Files.isExecutable(out.resolve("192.0.2.11/keepalived.conf")))
                .isFalse();
    }

    @Test
    void tlsChecksHealthOverHttps() throws IOException {
        config(Map.of("--tls", "true"));

        assertThat(keepalivedConf("192.0.2.11"))
                .contains("real_server 192.0.2.21 443 { SSL_GET")
                .doesNotContain("HTTP_GET");
    }

    @Test
    void edgesStopAnsweringArpBeforeTheyTakeTheVip() throws IOException {
        config(Map.of());

        assertThat(out.resolve("real-server.sh"))
                .isExecutable()
                .content()
                .containsSubsequence("all.arp_ignore=1", "all.arp_announce=2", "'192.0.2.100/32' dev lo");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --vip       | shop.example          | not an IPv4 address
            --vip       | 192.0.2.100/24        | not an IPv4 address
            --vip       | 192.0.2.256           | not an IPv4 address
            --vip       | 192.0.2.010           | not an IPv4 address
            --vip       | 2001:db8::1           | not an IPv4 address
            --vip       | 127.0.0.1             | loopback, multicast or reserved
            --vip       | 224.0.0.18            | loopback, multicast or reserved
            --vip       | 192.0.2.21            | 192.0.2.21 is given twice
            --directors | 192.0.2.11            | exactly two
            --directors | 192.0.2.11,192.0.2.11 | 192.0.2.11 is given twice
            --edges     | 192.0.2.12            | 192.0.2.12 is given twice
            --edges     | 192.0.2.21:8080       | not an IPv4 address
            --edges     | ,                     | at least one
            --interface | eth0 }                | --interface must be
            --interface | sixteen-letters0      | --interface must be
            --port      | 0                     | --port must be
            --port      | 65536                 | --port must be
            --router-id | 0                     | --router-id must be
            --router-id | 256                   | --router-id must be
            """)
    void refusesBeforeWritingAnything(String option, String value, String reason) {
        assertThatThrownBy(() -> config(Map.of(option, value)))
                .isInstanceOf(Failure.class)
                .hasMessageContaining(reason);
        assertThat(out).isEmptyDirectory();
    }

    private void config(Map<String, String> changes) throws IOException {
        var options = new HashMap<>(Map.of(
                "--vip", "192.0.2.100",
                "--interface", "eth0",
                "--directors", "192.0.2.11,192.0.2.12",
                "--edges", "192.0.2.21,192.0.2.22",
                "--out", out.toString()));
        options.putAll(changes);
        String[] arguments = options.entrySet().stream()
                .map(option -> option.getKey() + "=" + option.getValue())
                .toArray(String[]::new);
        var command = CommandLine.populateCommand(new ConfigCommand(), arguments);
        command.templates = Path.of("templates");
        command.call();
    }

    private String keepalivedConf(String director) throws IOException {
        return Files.readString(out.resolve(director).resolve("keepalived.conf"))
                .replaceAll("\\s+", " ");
    }
}
