package dev.flashgate.stack;

import dev.flashgate.base.Failure;
import dev.flashgate.base.PrivateFiles;
import dev.flashgate.base.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** The Spring Boot service. */
public record BackendServer(String name, Address address, Settings settings) implements Server {
    /** A sale is over before the optimising compiler pays back the processor time it takes, so only the quick one runs. */
    private static final String JVM_OPTIONS =
            "-XX:TieredStopAtLevel=1 -XX:CompileThresholdScaling=0.1 -XX:ReservedCodeCacheSize=128m "
                    + "-Xms256m -Xmx1g -XX:+UseSerialGC -XX:+UseTransparentHugePages -XX:+ExitOnOutOfMemoryError";

    @Override
    public List<Integer> ports() {
        return List.of(address.port());
    }

    @Override
    public ProcessBuilder prepare(Path folder) throws IOException {
        checkSecrets();
        var derived = Map.of(
                "web-dir", Project.file("web").toString(),
                "mysql.tls-options",
                        Tls.mysqlOptions(settings, pem -> Tls.writeStore(pem, folder.resolve("mysql.p12"))),
                "redis.trust-store",
                        settings.file("redis.ca-file")
                                .map(pem -> Tls.writeStore(pem, folder.resolve("redis.p12"))
                                        .toString())
                                .orElse(""),
                "redis.trust-store-password", Tls.STORE_PASSWORD);
        PrivateFiles.write(
                folder.resolve("application.properties"),
                settings.withDefaults(derived).asProperties());
        var command = new ProcessBuilder(Programs.java().toString());
        command.command().addAll(Programs.storedClasses("backend"));
        Collections.addAll(
                command.command(), (JVM_OPTIONS + " " + settings.get("backend.jvm-options", "")).split(" +"));
        Collections.addAll(
                command.command(),
                "-jar",
                Project.file("backend/target/flashgate-backend.jar").toString(),
                "--server.address=" + address.outward().host(),
                "--server.port=" + address.port());
        return command;
    }

    @Override
    public boolean isReady() {
        return Server.answers(address.outward(), "/admin/health", settings.require("admin-key"));
    }

    private void checkSecrets() {
        settings.secret("admin-key");
        settings.secret("edge-secret");
        settings.optionalSecret("read-key");
        if (!settings.secret("webhook-secret").matches("whsec_[A-Za-z0-9+/]+={0,2}")) {
            throw new Failure("the setting flashgate.webhook-secret must be whsec_ followed by base64");
        }
    }
}
