package dev.flashgate.cli.machine;

import dev.flashgate.cli.base.Failure;
import dev.flashgate.cli.stack.Address;
import dev.flashgate.cli.stack.BackendServer;
import dev.flashgate.cli.stack.EdgeServer;
import dev.flashgate.cli.stack.MysqlServer;
import dev.flashgate.cli.stack.RedisServer;
import dev.flashgate.cli.stack.Server;
import dev.flashgate.cli.stack.Settings;
import java.io.IOException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options that name one server of a deployment. */
final class OneServer {
    enum Role {
        MYSQL,
        REDIS,
        BACKEND,
        EDGE
    }

    @Parameters(paramLabel = "ROLE", description = "mysql, redis, backend or edge.")
    Role role;

    @Option(
            names = "--listen",
            paramLabel = "HOST:PORT",
            defaultValue = "",
            description = "Its address, as the settings list it. An edge has flashgate.edge.listen instead.")
    String listen;

    @Mixin
    Place place;

    Server server() throws IOException {
        Settings settings = place.settings();
        return switch (role) {
            case MYSQL -> new MysqlServer("mysql", address(), settings);
            case REDIS -> new RedisServer("redis", address(), settings);
            case BACKEND -> new BackendServer("backend", address(), settings);
            case EDGE -> {
                if (!listen.isEmpty()) {
                    throw new Failure(
                            "an edge takes its addresses from flashgate.edge.listen and flashgate.edge.operator-listen");
                }
                yield new EdgeServer(settings);
            }
        };
    }

    private Address address() {
        if (listen.isEmpty()) {
            throw new Failure("say where this server listens, with --listen HOST:PORT");
        }
        return Address.parse("--listen", listen);
    }
}
