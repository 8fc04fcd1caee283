package dev.flashgate.cli.machine;

import dev.flashgate.base.Failure;
import dev.flashgate.stack.Address;
import dev.flashgate.stack.Role;
import dev.flashgate.stack.Server;
import dev.flashgate.stack.Settings;
import java.io.IOException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options that name one server of a deployment. */
final class OneServer {
    @Parameters(paramLabel = "ROLE", description = "mysql, redis, backend or edge.")
    Role role;

    @Option(
            names = "--listen",
            paramLabel = "HOST:PORT",
            defaultValue = "",
            description = "Its address, if the settings do not list exactly one for this machine. An edge takes none.")
    String listen;

    @Mixin
    Place place;

    /** To run it in this process. */
    Server server() throws IOException {
        if (place.isOutsideService(role)) {
            throw new Failure(
                    "systemd runs the " + role + " in " + place.folder.path() + ": start it with flashgate up");
        }
        return named();
    }

    Server named() throws IOException {
        Settings settings = place.settings();
        return listen.isEmpty() ? role.server(settings) : role.server(settings, Address.parse("--listen", listen));
    }
}
