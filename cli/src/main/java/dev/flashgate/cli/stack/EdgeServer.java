package dev.flashgate.cli.stack;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.flashgate.cli.base.Failure;
import dev.flashgate.cli.base.Json;
import dev.flashgate.cli.base.PrivateFiles;
import dev.flashgate.cli.base.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Nginx with Flashgate's Lua. */
record EdgeServer(Settings settings) implements Server {
    private static final int MIN_SECRET_BYTES = 32;
    /** Left over for logs, static files and the cache. */
    private static final int SPARE_FILES = 512;

    @Override
    public String name() {
        return "edge";
    }

    @Override
    public List<Integer> ports() {
        return List.of(portOf("edge.listen"), portOf("edge.operator-listen"), internalPort());
    }

    @Override
    public ProcessBuilder prepare(Path folder) throws IOException {
        Nginx nginx = Nginx.find();
        Files.createDirectories(folder.resolve("tmp"));
        PrivateFiles.write(folder.resolve("edge.json"), Json.pretty(luaSettings()));
        String template = Files.readString(Project.file("edge/conf/nginx.conf.mustache"));
        PrivateFiles.write(folder.resolve("nginx.conf"), Project.fill(template, nginxValues(nginx)));
        return nginx.command(folder);
    }

    @Override
    public boolean isReady() {
        return Server.answers(portOf("edge.operator-listen"), "/admin/health", settings.require("admin-key"));
    }

    @Override
    public String stopSignal() {
        return "QUIT";
    }

    private Map<String, Object> nginxValues(Nginx nginx) throws IOException {
        int workers = settings.number("edge.workers", 1);
        int openFiles = Nginx.openFiles();
        var values = new HashMap<>(nginx.luaValues());
        values.put("root", Programs.isRoot());
        values.put("workers", workers);
        values.put("reusePort", workers > 1);
        values.put("openFiles", openFiles);
        values.put("connections", openFiles - SPARE_FILES);
        values.put("edgeDir", Project.file("edge"));
        values.put("cdnDir", settings.plain("cdn-dir", "cdn"));

        values.put("listen", settings.plain("edge.listen", ""));
        values.put("operatorListen", settings.plain("edge.operator-listen", ""));
        values.put("internalPort", internalPort());
        values.put("backends", settings.list("edge.backends"));
        values.put("edgeSecret", settings.plain("edge-secret", ""));
        return values;
    }

    private Map<String, Object> luaSettings() {
        List<String> tokenSecrets = settings.list("token-secrets");
        if (tokenSecrets.stream().anyMatch(secret -> secret.getBytes(UTF_8).length < MIN_SECRET_BYTES)) {
            throw new Failure(
                    "each of flashgate.token-secrets must be at least " + MIN_SECRET_BYTES + " random characters");
        }
        return Map.of(
                "tokenSecrets", tokenSecrets,
                "adminKey", settings.require("admin-key"),
                "edgeSecret", settings.require("edge-secret"),
                "internalPort", internalPort(),
                "requestsPerSecond", settings.number("edge.requests-per-second", 30),
                "scriptDir", Project.file("edge/redis").toString(),
                "redis", Map.of("nodes", settings.list("redis.nodes"), "password", settings.get("redis.password", "")));
    }

    private int internalPort() {
        return settings.number("edge.internal-port", 8083);
    }

    private int portOf(String setting) {
        String address = settings.require(setting);
        return Integer.parseInt(address.substring(address.lastIndexOf(':') + 1));
    }
}
