package dev.flashgate.stack;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.flashgate.base.Failure;
import dev.flashgate.base.Json;
import dev.flashgate.base.PrivateFiles;
import dev.flashgate.base.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Nginx with Flashgate's Lua. */
public record EdgeServer(Settings settings) implements Server {
    /** Left over for logs, static files and the cache. */
    private static final int SPARE_FILES = 512;

    @Override
    public String name() {
        return "edge";
    }

    @Override
    public List<Integer> ports() {
        return List.of(listen().port(), operatorListen().port(), internalPort());
    }

    @Override
    public ProcessBuilder prepare(Path folder) throws IOException {
        Nginx nginx = Nginx.find();
        Files.createDirectories(folder.resolve("tmp"));
        PrivateFiles.write(folder.resolve("edge.json"), Json.pretty(luaSettings()));
        String template = Files.readString(Project.file("edge/conf/nginx.conf.mustache"));
        PrivateFiles.write(folder.resolve("nginx.conf"), Project.fill(template, nginxValues(nginx, folder)));
        PrivateFiles.write(
                folder.resolve("cors.conf"),
                origins().isEmpty() ? "" : Files.readString(Project.file("edge/conf/cors.conf")));
        return nginx.command(folder);
    }

    @Override
    public boolean isReady() {
        return Server.answers(Address.local(internalPort()), "/admin/health", settings.require("admin-key"));
    }

    @Override
    public String stopSignal() {
        return "QUIT";
    }

    /** Nginx checks the new config first. Its old workers finish their requests. */
    public void reload(Path folder) throws IOException {
        if (!Files.exists(folder.resolve("nginx.pid"))) {
            throw new Failure("no edge is running from " + folder + ": name its folder with --dir");
        }
        ProcessBuilder command = prepare(folder).redirectErrorStream(true);
        Collections.addAll(command.command(), "-s", "reload");
        Process nginx = command.start();
        String complaints = new String(nginx.getInputStream().readAllBytes(), UTF_8);
        if (nginx.onExit().join().exitValue() != 0) {
            throw new Failure("the edge was not reloaded: " + complaints.strip());
        }
    }

    /** The buyers' port as they reach it, which nobody here knows of one that listens on every address. */
    Optional<String> url() {
        return Optional.of(listen()).filter(address -> !address.isWildcard()).map(address -> scheme() + address);
    }

    String scheme() {
        return hasTls() ? "https://" : "http://";
    }

    boolean hasTls() {
        return !settings.get("edge.certificate", "").isEmpty();
    }

    private Map<String, Object> nginxValues(Nginx nginx, Path folder) throws IOException {
        int workers = settings.number("edge.workers", 1);
        int openFiles = Nginx.openFiles();
        var values = new HashMap<>(nginx.luaValues());
        values.put("root", Programs.isRoot());
        values.put("workers", workers);
        values.put("reusePort", workers > 1);
        values.put("openFiles", openFiles);
        values.put("connections", openFiles - SPARE_FILES);
        values.put("edgeDir", Project.file("edge"));
        values.put("webDir", Project.file("web"));
        values.put("cdnDir", settings.plain("cdn-dir", "cdn"));

        values.put("listen", listen());
        values.put("operatorListen", operatorListen());
        values.put("alsoListen", listen().alsoToBind());
        values.put("operatorAlsoListen", operatorListen().alsoToBind());
        boolean http2Directive = nginx.hasHttp2Directive(folder);
        values.put("http2Directive", http2Directive);
        values.put("tlsOptions", http2Directive ? "ssl" : "ssl http2");
        values.put("internalPort", internalPort());
        values.put(
                "backends",
                settings.addresses("edge.backends").stream()
                        .map(Address::outward)
                        .toList());
        values.put("edgeSecret", settings.secret("edge-secret"));
        values.put("tls", settings.keyPair("edge"));
        values.put("operatorTls", hasTls() && !operatorListen().isLoopback());
        values.put("trustedProxies", trustedProxies());
        values.put("origins", origins());
        values.put("hasOrigins", !origins().isEmpty());
        values.put("resolvers", Names.servers());
        values.put("redisAuthorities", settings.file("redis.ca-file").stream().toList());
        return values;
    }

    private List<String> origins() {
        return settings.optionalList("edge.allowed-origins").stream()
                .map(Origins::asBrowsersSend)
                .distinct()
                .toList();
    }

    private List<String> trustedProxies() {
        List<String> proxies = settings.optionalList("edge.trusted-proxies");
        if (!proxies.stream().allMatch(proxy -> proxy.matches("[0-9a-fA-F]*[.:][0-9a-fA-F.:]*(/[1-9]\\d{0,2})?"))) {
            throw new Failure(
                    "flashgate.edge.trusted-proxies takes IP addresses or ranges such as 10.0.0.0/8, and never /0");
        }
        return proxies;
    }

    private Map<String, Object> luaSettings() throws IOException {
        var values = new HashMap<String, Object>();
        values.put("name", Names.ofThisMachine() + ":" + listen().port());
        values.put("tokenSecrets", settings.secrets("token-secrets"));
        values.put("adminKey", settings.secret("admin-key"));
        values.put("readKey", settings.optionalSecret("read-key"));
        values.put("edgeSecret", settings.secret("edge-secret"));
        values.put("internalPort", internalPort());
        values.put("requestsPerSecond", settings.number("edge.requests-per-second", 30));
        values.put("batching", settings.flag("edge.batching", true));
        values.put("hasProvider", !settings.get("identity.jwks-url", "").isEmpty());
        values.put("names", Names.rules(Names.RESOLV_CONF));
        values.put("scriptDir", Project.file("edge/redis").toString());
        values.put(
                "redis",
                Map.of(
                        "nodes",
                        settings.addresses("redis.nodes").stream()
                                .map(Address::toString)
                                .toList(),
                        "user",
                        settings.get("redis.user", ""),
                        "password",
                        settings.get("redis.password", ""),
                        "tls",
                        settings.file("redis.ca-file").isPresent()));
        return values;
    }

    private int internalPort() {
        return settings.number("edge.internal-port", 8083);
    }

    Address listen() {
        return Address.parse("flashgate.edge.listen", settings.require("edge.listen"));
    }

    private Address operatorListen() {
        return Address.parse("flashgate.edge.operator-listen", settings.get("edge.operator-listen", "127.0.0.1:8081"));
    }
}
