package dev.flashgate.stack;

import dev.flashgate.base.Failure;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Where a Flashgate that systemd runs keeps its files, below a machine's root. */
public record Installation(Path root) {
    public static final Installation HERE = new Installation(Path.of("/"));
    public static final String USER = "flashgate";

    public Path home() {
        return root.resolve("opt/flashgate");
    }

    public Path state() {
        return root.resolve("var/lib/flashgate");
    }

    public Path backups() {
        return root.resolve("var/backups/flashgate");
    }

    public Path settingsFile() {
        return root.resolve("etc/flashgate").resolve(Settings.FILE_NAME);
    }

    public Path units() {
        return root.resolve("etc/systemd/system");
    }

    /** No backend starts while it is there. */
    public Path restoreMark() {
        return state().resolve("restored");
    }

    /** The servers that have a unit. */
    public List<Role> roles() {
        return Stream.of(Role.values())
                .filter(role -> Files.exists(units().resolve(role.unit())))
                .toList();
    }

    boolean isAt(Path folder) {
        return owns(home(), folder);
    }

    boolean keepsStateIn(Path folder) {
        return owns(state(), folder);
    }

    private boolean owns(Path own, Path folder) {
        try {
            return !roles().isEmpty() && Files.isSameFile(own, folder);
        } catch (IOException e) {
            return false; // one of them is not there
        }
    }

    boolean isWholeStack() {
        return roles().size() == Role.values().length;
    }

    public Settings settings() {
        try {
            return Settings.read(List.of(settingsFile()));
        } catch (AccessDeniedException e) {
            throw new Failure("you may not read " + settingsFile() + ": run this with sudo");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** What {@code stack.json} says of a local stack, but always from the present settings. */
    StackFile describe() {
        Settings settings = settings();
        var edge = new EdgeServer(settings);
        Address operator = operatorPort(settings);
        // The certificate is for the buyers' name, which does not lead to the operator port.
        boolean reachable = roles().contains(Role.EDGE) && (operator.isLoopback() || !edge.hasTls());
        return new StackFile(
                (edge.hasTls() ? "https://" : "http://")
                        + Address.local(edge.listen().port()),
                "http://"
                        + (reachable
                                ? operator
                                : settings.addresses("edge.backends").getFirst().outward()),
                settings.require("admin-key"),
                settings.get("read-key", ""),
                settings.get("token-secrets", "").split("\\s*,", 2)[0],
                settings.get("webhook-secret", ""),
                new Layout(Layout.DEFAULT_PORT, false, false),
                List.of());
    }

    public static Address operatorPort(Settings settings) {
        return Address.parse("flashgate.edge.operator-listen", settings.get("edge.operator-listen", "127.0.0.1:8081"));
    }
}
