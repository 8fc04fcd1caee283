package dev.flashgate.e2e;

import static dev.flashgate.e2e.Site.eventually;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.loadtest.drill.RedisDisk;
import dev.flashgate.stack.Address;
import dev.flashgate.stack.Daemon;
import dev.flashgate.stack.RedisServer;
import dev.flashgate.stack.Stack;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import redis.clients.jedis.Jedis;

/** Redis is only a copy, so trouble with its files stops nothing. */
class RedisFilesIT {
    private static final String UNKNOWN_COMMAND = "*1\r\n$7\r\nNOTHING\r\n";
    private static final String PING = "*1\r\n$4\r\nPING\r\n";

    @Test
    void upStartsARedisThatCannotLoadWithoutItsFiles() throws IOException {
        Site site = Site.shared();
        Daemon redis = site.stack.daemon("redis-1");
        TestSale sale = site.sale(2);
        String order = sale.winAtLast("ann");
        redis.stop();
        Files.writeString(file(redis.folder(), ".incr.aof"), "rubbish\r\n" + PING, APPEND);
        try {
            Cli.flashgate("up", "--detach", "--dir", site.stack.folder().toString())
                    .succeeded();
        } finally {
            site.stack.up(_ -> {});
        }
        assertThat(redis.folder().resolve("appendonlydir.damaged-1")).isNotEmptyDirectory();
        assertThat(sale.winAtLast("ann")).isEqualTo(order);
        sale.winAtLast("bob");
        sale.assertSound();
    }

    @Test
    void runSetsAsideEveryKindOfDamageAndNothingElse(@TempDir Path folder) throws IOException {
        try (var machines = new Machines(folder)) {
            var server = new RedisServer("redis", Address.local(Stack.freePorts()), machines.settings());
            String[] role = {"redis", "--listen", server.address().toString()};
            Path home = machines.dir("one").resolve("redis");
            List<Upset> upsets = List.of(
                    () -> Files.writeString(file(home, ".incr.aof"), "rubbish\r\n" + PING, APPEND),
                    () -> Files.writeString(file(home, ".incr.aof"), UNKNOWN_COMMAND + PING, APPEND),
                    () -> overwriteTheMiddle(file(home, ".base.rdb")),
                    () -> Files.delete(file(home, ".base.rdb")),
                    () -> Files.writeString(file(home, ".manifest"), "rubbish\n"));
            machines.run("one", role);
            machines.await("one", server);
            for (Upset upset : upsets) {
                machines.stop("one");
                upset.cause();
                machines.run("one", role);
                machines.await("one", server);
            }
            assertThat(home.toFile().list())
                    .filteredOn(name -> name.contains("damaged"))
                    .hasSize(3);

            try (Jedis redis = server.connect()) {
                redis.set("kept", "yes");
            }
            machines.stop("one");
            try (var _ = new ServerSocket(server.address().port(), 1, InetAddress.getLoopbackAddress())) {
                assertThat(machines.flashgate("one", "run", role[0], role[1], role[2])
                                .exit())
                        .isOne();
            }
            machines.run("one", role);
            machines.await("one", server);
            try (Jedis redis = server.connect()) {
                assertThat(redis.get("kept")).isEqualTo("yes");
                Path next = file(home, ".incr.aof").resolveSibling("appendonly.aof.2.incr.aof");
                Files.createSymbolicLink(next, Path.of("/dev/full"));
                redis.bgrewriteaof();
                redis.set("fills", "the disk");
                eventually(() ->
                        assertThat(machines.log("one")).content().contains("No space left", "append-only file again"));
                assertThat(redis.set("written", "again")).isEqualTo("OK");
            }
        }
    }

    @Test
    void sellingGoesOnWhenRedisCannotWriteToItsDisk() throws IOException {
        Site site = Site.shared();
        Daemon redis = site.stack.daemon("redis-1");
        TestSale sale = site.sale(1);
        RedisDisk.fill(redis);
        eventually(
                () -> assertThat(redis.folder().resolve("output.log")).content().contains("No space left"));
        sale.winAtLast("ann");
        eventually(() -> assertThat(site.<Boolean>redis(RedisDisk::isAppending)).isTrue());
        sale.assertSound();
    }

    private interface Upset {
        void cause() throws IOException;
    }

    private static void overwriteTheMiddle(Path file) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        Arrays.fill(bytes, bytes.length / 2, bytes.length / 2 + 8, (byte) 0x77);
        Files.write(file, bytes);
    }

    private static Path file(Path redisFolder, String ending) throws IOException {
        try (var files = Files.list(redisFolder.resolve("appendonlydir"))) {
            return files.filter(file -> file.toString().endsWith(ending))
                    .findAny()
                    .orElseThrow();
        }
    }
}
