package dev.flashgate.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.flashgate.base.Project;
import dev.flashgate.stack.Nginx;
import java.net.SocketException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EdgeSpecsIT {
    @AutoClose
    private final NameServer dns =
            new NameServer("redis.shop.test", "db.east", "db.east.shop.test", "a.b.c", "a.b.c.shop.test");

    EdgeSpecsIT() throws SocketException {}

    @Test
    void theLuaSpecsPassInsideNginx(@TempDir Path folder) throws Exception {
        Nginx nginx = Nginx.find();
        var values = new HashMap<>(nginx.luaValues());
        values.put("dnsPort", dns.port());
        values.put("bustedCpath", Nginx.libraries(Path.of("/")).resolve("lua/5.1/?.so"));
        values.put("edgeDir", Project.file("edge"));
        Files.writeString(
                folder.resolve("nginx.conf"),
                Project.fill(Files.readString(Project.file("edge/spec/nginx.conf.mustache")), values));
        Path log = folder.resolve("log");
        Process process = nginx.command(folder)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        process.waitFor(Site.PATIENCE);
        process.destroyForcibly();
        assertThat(log).content().contains("ok 1 ", "specs passed").doesNotContain("not ok");
    }
}
