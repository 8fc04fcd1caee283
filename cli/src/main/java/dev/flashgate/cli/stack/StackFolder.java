package dev.flashgate.cli.stack;

import dev.flashgate.cli.base.Project;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that names a local stack. */
public final class StackFolder {
    @Option(
            names = "--dir",
            paramLabel = "DIR",
            description = "Where this machine's servers keep their state (.flashgate in the project).")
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
        return dir == null ? Project.file(".flashgate") : dir.toAbsolutePath().normalize();
    }
}
