package dev.flashgate.loadtest.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.flashgate.base.Project;
import dev.flashgate.stack.Address;
import dev.flashgate.stack.Layout;
import dev.flashgate.stack.Nginx;
import dev.flashgate.stack.Server;
import dev.flashgate.stack.Settings;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The yardstick, which also stands in for a shop that takes webhooks. */
record PlainNginx(int port, List<Settings.KeyPair> tls) implements Server {
    @Override
    public String name() {
        return tls.isEmpty() ? "plain-nginx" : "plain-nginx-tls";
    }

    @Override
    public List<Integer> ports() {
        return List.of(port);
    }

    @Override
    public ProcessBuilder prepare(Path folder) throws IOException {
        String template = Files.readString(Project.file("loadtest/plain-nginx.conf.mustache"));
        Files.writeString(
                folder.resolve("nginx.conf"),
                Project.fill(
                        template,
                        Map.of("port", port, "tlsPort", tlsPort(), "tls", tls, "openFiles", Nginx.openFiles())));
        return Nginx.find().command(folder);
    }

    @Override
    public boolean isReady() {
        return Server.answers(Address.local(port), "/", "");
    }

    int tlsPort() {
        return port + 1;
    }

    /** By Nginx's own count, which includes each of these calls. */
    long requestsServed() throws IOException {
        try (InputStream status =
                URI.create(Layout.url(port) + "/requests").toURL().openStream()) {
            return Long.parseLong(new String(status.readAllBytes(), UTF_8)
                    .lines()
                    .toList()
                    .get(2)
                    .strip()
                    .split(" ", -1)[2]);
        }
    }
}
