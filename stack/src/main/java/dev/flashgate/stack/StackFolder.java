package dev.flashgate.stack;

import dev.flashgate.base.Failure;
import dev.flashgate.base.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that names a local stack, or the installed services. */
public final class StackFolder {
    /** Left in a stack whose data the services have taken. */
    public static final String TAKEN_OVER = "taken-over";

    @Option(
            names = "--dir",
            paramLabel = "DIR",
            description =
                    "Where this machine's servers keep their state (.flashgate in the project; once installed, /var/lib/flashgate).")
    @Nullable
    Path dir;

    /** A folder that is named wins over what the environment names. */
    public Optional<String> unlessNamed(String variable) {
        return Optional.ofNullable(dir == null ? System.getenv(variable) : null);
    }

    public boolean isNamed() {
        return dir != null;
    }

    public Path path() {
        if (dir != null) {
            return dir.toAbsolutePath().normalize();
        }
        Installation here = Installation.HERE;
        return here.isAt(Project.file("")) ? here.state() : Project.file(".flashgate");
    }

    /** Whether systemd runs the servers in it. */
    public boolean isInstalled() {
        return Installation.HERE.keepsStateIn(path());
    }

    public Stack stack() throws IOException {
        return stack(StackFile.require(path()).layout());
    }

    public Stack stack(Layout layout) throws IOException {
        if (Files.exists(path().resolve(TAKEN_OVER))) {
            throw new Failure(
                    "flashgate install has taken over the stack in " + path()
                            + ", and this copy would sell the same stock again: use the installed flashgate command without --dir");
        }
        return new Stack(path(), layout);
    }
}
