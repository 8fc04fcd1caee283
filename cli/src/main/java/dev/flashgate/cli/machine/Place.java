package dev.flashgate.cli.machine;

import dev.flashgate.base.Failure;
import dev.flashgate.stack.Installation;
import dev.flashgate.stack.Programs;
import dev.flashgate.stack.Role;
import dev.flashgate.stack.Settings;
import dev.flashgate.stack.Stack;
import dev.flashgate.stack.StackFile;
import dev.flashgate.stack.StackFolder;
import dev.flashgate.stack.Stores;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that name a deployment: its settings files, or else the installed services or the local stack. */
final class Place {
    @Option(
            names = "--settings",
            split = ",",
            paramLabel = "FILE",
            defaultValue = "${env:FLASHGATE_SETTINGS}",
            description = "Settings files, or set FLASHGATE_SETTINGS. A later one overrides an earlier one.")
    @Nullable
    List<Path> files;

    @Mixin
    StackFolder folder;

    /** A named folder that holds a local stack wins over any settings files. */
    boolean isLocalStack() {
        return !folder.isInstalled()
                && (files == null
                        || (folder.isNamed() && StackFile.read(folder.path()).isPresent()));
    }

    Stack localStack() throws IOException {
        return folder.stack();
    }

    Settings settings() throws IOException {
        if (files == null && !folder.isInstalled()) {
            throw new Failure("name the settings file with --settings; ./flashgate init writes one");
        }
        return (files == null ? Installation.HERE.settings() : Settings.read(files))
                .withDefaults(Map.of("cdn-dir", folder.path().resolve("cdn").toString()));
    }

    /** Whether that server is systemd's, and this command is root's and not the service's own. */
    boolean isOutsideService(Role role) {
        return folder.isInstalled() && Installation.HERE.roles().contains(role) && Programs.isRoot();
    }

    Stores stores() throws IOException {
        return Stores.named(isLocalStack() ? localStack().settings() : settings());
    }
}
